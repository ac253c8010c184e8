#pragma once

#include <string>
#include <string_view>

namespace pgncheck {

namespace color {
inline constexpr std::string_view bold = "\x1B[1m";
inline constexpr std::string_view red = "\x1B[1;31m";
inline constexpr std::string_view green = "\x1B[1;32m";
inline constexpr std::string_view magenta = "\x1B[1;35m";
inline constexpr std::string_view cyan = "\x1B[1;36m";
inline constexpr std::string_view reset = "\x1B[0m";
}  // namespace color

inline void append_colored(std::string& out, std::string_view text, std::string_view code, bool enabled) {
  if (enabled) out += code;
  out += text;
  if (enabled) out += color::reset;
}

}  // namespace pgncheck
