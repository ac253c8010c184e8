#include "diagnostics/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace pgncheck {
namespace {

// Bytes 0x80 to 0x9F. The five that Windows leaves undefined keep their Latin-1 value.
constexpr std::array<char16_t, 32> windows_1252 = {0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                                   0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x008D, 0x017D, 0x008F,
                                                   0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                   0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

utf8proc_category_t category_of(char32_t code) { return utf8proc_category(static_cast<utf8proc_int32_t>(code)); }

bool is_ascii(std::string_view bytes) {
  char all = 0;
  for (const char byte : bytes) all |= byte;
  return (all & 0x80) == 0;
}

bool steers_terminal(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool direction_or_line = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool unseen = code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060;
  return control || direction_or_line || unseen;
}

}  // namespace

Character decode(const char* at, const char* end) {
  const auto first = static_cast<unsigned char>(*at);
  if (first < 0x80) return {first, 1};
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(at), end - at, &code);
  if (size > 0) return {static_cast<char32_t>(code), static_cast<int>(size)};
  return {first < 0xA0 ? char32_t{windows_1252[first - 0x80]} : char32_t{first}, 1};
}

Character decode_before(const char* begin, const char* at) {
  for (int size = 2; size <= 4 && size <= at - begin; ++size) {
    if (const Character whole = decode(at - size, at); whole.size == size) return whole;
  }
  return decode(at - 1, at);
}

void append_utf8(std::string& out, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  out.append(bytes.begin(), bytes.begin() + size);
}

std::string to_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return std::string(bytes);
  std::string out;
  out.reserve(bytes.size());
  for (const char *at = bytes.data(), *end = at + bytes.size(); at < end;) {
    const Character character = decode(at, end);
    append_utf8(out, character.code);
    at += character.size;
  }
  return out;
}

std::string case_folded(std::string_view bytes, bool keeps_accents) {
  std::string folded(bytes);
  for (char& byte : folded) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte | 0x20) : byte;
  if (is_ascii(bytes)) return folded;
  folded = to_utf8(folded);
  const int options = UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_COMPOSE | (keeps_accents ? 0 : UTF8PROC_STRIPMARK);
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(folded.data()),
                   static_cast<utf8proc_ssize_t>(folded.size()), &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  if (size < 0) throw std::bad_alloc();
  return {mapped, mapped + size};
}

bool is_letter_or_digit(char32_t code) {
  const utf8proc_category_t category = category_of(code);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_ND;
}

int display_width(char32_t code) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)); }

void append_printable(std::string& out, std::string_view bytes) {
  if (std::all_of(bytes.begin(), bytes.end(), [](char byte) { return byte >= ' ' && byte <= '~'; })) {
    out += bytes;
    return;
  }
  for (const char *at = bytes.data(), *end = at + bytes.size(); at < end;) {
    const Character character = decode(at, end);
    if (steers_terminal(character.code)) {
      out += fmt::format("<U+{:04X}>", static_cast<unsigned>(character.code));
    } else {
      append_utf8(out, character.code);
    }
    at += character.size;
  }
}

std::string printable(std::string_view bytes) {
  std::string out;
  append_printable(out, bytes);
  return out;
}

std::string excerpt(std::string_view bytes) {
  constexpr int longest = 32;
  const char* const end = bytes.data() + bytes.size();
  const char* cut = bytes.data();
  for (int count = 0; count < longest && cut < end && *cut != '\n' && *cut != '\r'; ++count) {
    cut += decode(cut, end).size;
  }
  return printable(bytes.substr(0, cut - bytes.data())) + (cut < end ? "…" : "");
}

}  // namespace pgncheck
