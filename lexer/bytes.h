#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace pgncheck {

static_assert(std::endian::native == std::endian::little, "the scanner reads several bytes as one number");

inline constexpr char end_of_dos_file = '\x1A';

constexpr unsigned char byte_at(const char* at) { return static_cast<unsigned char>(*at); }

template <class Word>
Word load(const void* at) {
  Word word;
  std::memcpy(&word, at, sizeof word);
  return word;
}

template <class Word>
void store(void* at, Word word) {
  std::memcpy(at, &word, sizeof word);
}

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_file(char byte) { return byte >= 'a' && byte <= 'h'; }
constexpr bool is_rank(char byte) { return byte >= '1' && byte <= '8'; }
constexpr bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool is_letter(char byte) { return static_cast<unsigned char>((byte | 0x20) - 'a') < 26; }
constexpr bool is_alphanumeric(char byte) { return is_letter(byte) || is_digit(byte); }
constexpr bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_space(char byte) { return byte == ' ' || byte == '\t'; }
constexpr bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_bracket(char byte) { return byte == '{' || byte == '}' || byte == '(' || byte == ')'; }
constexpr char closer_of(char open) { return open == '{' ? '}' : ')'; }

// An ASCII letter, brace or square bracket, in one comparison.
constexpr bool is_from_a(char byte) { return static_cast<signed char>(byte) >= 'A'; }

inline constexpr std::array<bool, 256> blanks = [] {
  std::array<bool, 256> table{};
  for (char byte = 0; byte <= ' '; ++byte) table[byte] = is_blank(byte);
  return table;
}();

inline constexpr std::array<bool, 256> follows_moves = [] {
  std::array<bool, 256> table{};
  for (char byte = 0; byte < '-'; ++byte) table[byte] = byte != '(';  // "e8(Q)"
  return table;
}();

// 10 or more if it is no digit.
constexpr std::uint32_t digit_at(const char* at) { return byte_at(at) - std::uint32_t{'0'}; }

constexpr bool is_blank_at(const char* at) { return blanks[byte_at(at)]; }

}  // namespace pgncheck
