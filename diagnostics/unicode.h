#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pgncheck {

// Input is never converted as a whole. Each character is UTF-8 where its bytes allow that and Windows-1252
// otherwise, so files that mix the two read correctly.
struct Character {
  char32_t code;
  int size;
};

inline constexpr char32_t byte_order_mark = 0xFEFF;
inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

Character decode(const char* at, const char* end);
Character decode_before(const char* begin, const char* at);

void append_utf8(std::string& out, char32_t code);
std::string to_utf8(std::string_view bytes);

// UTF-8 in one letter case, for comparing. An accent is one with its letter however it was typed, or else left out.
std::string case_folded(std::string_view bytes, bool keeps_accents = true);

bool is_letter_or_digit(char32_t code);
int display_width(char32_t code);

// UTF-8 that cannot steer a terminal: control, direction and unseen characters become `<U+001B>`.
void append_printable(std::string& out, std::string_view bytes);
std::string printable(std::string_view bytes);

// Text from a file, for use in a message: printable, on one line, and cut short if it is long.
std::string excerpt(std::string_view bytes);

}  // namespace pgncheck
