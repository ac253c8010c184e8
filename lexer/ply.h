#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lexer/spelling/pieces.h"

namespace pgncheck {

// A move number and a side: the place of one move in a game.
class Ply {
 public:
  static constexpr std::uint32_t largest_number = 999'999'999;

  constexpr Ply() = default;
  constexpr Ply(std::uint32_t number, Side side) : index_(2 * number + static_cast<std::uint32_t>(side)) {}

  constexpr std::uint32_t number() const { return index_ / 2; }
  constexpr Side side() const { return static_cast<Side>(index_ % 2); }
  constexpr bool is_white() const { return side() == Side::white; }
  constexpr Ply with(Side other) const { return {number(), other}; }
  constexpr Ply next() const { return *this + 1; }

  constexpr Ply operator+(int plies) const {
    Ply later;
    later.index_ = index_ + static_cast<std::uint32_t>(plies);
    return later;
  }
  constexpr Ply operator-(int plies) const { return *this + -plies; }
  constexpr std::int64_t operator-(Ply other) const { return std::int64_t{index_} - other.index_; }
  constexpr bool operator==(const Ply&) const = default;

  // "12." or "12..."
  std::string text() const { return std::to_string(number()) + (is_white() ? "." : "..."); }

 private:
  std::uint32_t index_ = 2;
};

}  // namespace pgncheck
