// ASCII helpers that no locale can change.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace pgncheck::input {

inline std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(),
                 [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
  return lower;
}

inline bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

inline bool holds(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

}  // namespace pgncheck::input
