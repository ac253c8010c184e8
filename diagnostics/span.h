#pragma once

#include <cassert>
#include <cstddef>
#include <string_view>

namespace pgncheck {

// A view into the input. An empty span still has a place: it marks where something is missing.
struct Span {
  const char* begin = nullptr;
  const char* end = nullptr;

  static constexpr Span at(const char* place) { return {place, place}; }
  static constexpr Span of(std::string_view text) { return {text.data(), text.data() + text.size()}; }

  constexpr std::size_t size() const {
    assert(begin <= end);
    return static_cast<std::size_t>(end - begin);
  }
  constexpr bool empty() const { return begin == end; }
  constexpr std::string_view text() const { return {begin, size()}; }
};

}  // namespace pgncheck
