#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "diagnostics/span.h"
#include "lexer/ply.h"
#include "parser/capture_facts.h"

namespace pgncheck {

// The brackets around a move.
struct Place {
  const char* variation = nullptr;  // where the outermost of each kind opens
  const char* comment = nullptr;
  std::uint32_t depth = 0;

  Place in_variation(const char* open) const { return {variation != nullptr ? variation : open, comment, depth + 1}; }
  Place in_comment(const char* open) const { return {variation, comment != nullptr ? comment : open, depth + 1}; }
  std::string_view name() const {
    return comment != nullptr ? "comment" : variation != nullptr ? "variation" : "mainline";
  }
};

struct Capture {
  Span move;
  char check_sign = 0;
  bool may_have_blanks = false;  // as in "B x P"
  CaptureFacts facts;
  std::optional<Ply> ply;  // a move in a comment may have none
  Place place;
};

// The synthesized attribute. Captures are stored once, in file order. So the list that a function returns is the last
// `count` of that store, and to join two lists is to add their counts.
struct Captures {
  std::uint32_t count = 0;

  Captures operator+(Captures later) const { return {count + later.count}; }
  Captures& operator+=(Captures later) { return *this = *this + later; }
};

// These write UTF-8 that needs no escaping anywhere, and return its end. `out` has this much room for each capture.
inline constexpr std::size_t room_for_capture = 96;

// "Nxd5+"
char* write_capture_move(char* out, const Capture& capture);

// "2. exd5, (2... Nxd5, {Qxa2})"
char* write_capture_text(char* out, std::span<const Capture> captures);
std::string capture_text(std::span<const Capture> captures);

}  // namespace pgncheck
