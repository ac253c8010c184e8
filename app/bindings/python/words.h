#pragma once

// Python gets the words of the JSON report, and None for what is empty.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "app/bindings/python/bindings.h"

namespace pgncheck::python {

inline constexpr std::array side_words = {"white", "black", "draw"};

template <class Enum>
const char* word_in(const auto& words, Enum value) {
  return words[static_cast<std::size_t>(value)];
}

template <class Enum>
std::optional<const char*> word_in(const auto& words, std::optional<Enum> value) {
  return value ? std::optional(word_in(words, *value)) : std::nullopt;
}

inline std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

// A repr, from a format that names the object's own attributes.
inline auto shown_as(const char* format) {
  return [format](nb::handle self) { return nb::str(format).format(self); };
}

inline std::string numbered(std::uint32_t number, api::Side side, const std::string& move) {
  return std::to_string(number) + (side == api::Side::white ? ". " : "... ") + move;
}

}  // namespace pgncheck::python
