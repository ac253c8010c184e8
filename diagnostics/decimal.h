#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace pgncheck {

inline constexpr std::size_t room_for_decimal = 20;

inline char* write_thousands(char* out, std::uint64_t value);

// Move numbers and columns are small, and their length is not predictable, so they come from a table.
inline char* write_decimal(char* out, std::uint64_t value) {
  static constexpr auto small = [] {
    std::array<std::array<char, 4>, 1000> table{};  // the digits, and in the last byte their count
    for (int number = 0; number < 1000; ++number) {
      const int digits = number < 10 ? 1 : number < 100 ? 2 : 3;
      for (int at = digits, rest = number; at-- > 0; rest /= 10) table[number][at] = static_cast<char>('0' + rest % 10);
      table[number][3] = static_cast<char>(digits);
    }
    return table;
  }();
  if (value >= small.size()) return write_thousands(out, value);
  std::memcpy(out, small[value].data(), 4);
  return out + small[value][3];
}

inline char* write_thousands(char* out, std::uint64_t value) {
  const auto rest = static_cast<unsigned>(value % 1000);
  out = write_decimal(out, value / 1000);
  out[0] = static_cast<char>('0' + rest / 100);
  out[1] = static_cast<char>('0' + rest / 10 % 10);
  out[2] = static_cast<char>('0' + rest % 10);
  return out + 3;
}

}  // namespace pgncheck
