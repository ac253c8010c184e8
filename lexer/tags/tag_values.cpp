#include "lexer/tags/tag_values.h"

#include <algorithm>
#include <charconv>

#include "lexer/tags/tag_names.h"

namespace pgncheck {

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at <= text.size(); at += parts.back().size() + 1)
    parts.push_back(text.substr(at, text.find(separator, at) - at));
  return parts;
}

bool is_unknown_value(std::string_view value) {
  return std::ranges::all_of(value, [](char byte) { return byte == '?' || byte == '.' || byte == ':' || byte == ' '; });
}

bool is_unknown_player(std::string_view name) {
  return is_unknown_value(name) || std::ranges::any_of(std::array{"-", "NN", "N.N.", "Anonymous", "Unknown"},
                                                       [&](const char* word) { return is_same_name(name, word); });
}

std::optional<std::uint32_t> read_count(std::string_view text) {
  std::uint32_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(count) : std::nullopt;
}

std::optional<double> read_decimal(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  // libc++ has no from_chars for a double, and strtod obeys the locale.
  const std::size_t point = text.find('.');
  double digits = 0;
  double divisor = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == point) continue;
    if (!is_digit(text[at])) return std::nullopt;
    digits = 10 * digits + (text[at] - '0');
    if (at > point) divisor *= 10;
  }
  return sign * digits / divisor;
}

std::optional<Date> read_date(std::string_view text) {
  constexpr std::array<std::uint32_t, 3> largest = {9999, 12, 31};
  std::array<std::uint32_t, 3> parts{};
  for (std::size_t index = 0; index < parts.size() && !text.empty(); ++index) {
    const std::string_view part = text.substr(0, std::ranges::find_if(text, [](char byte) {
                                                   return byte == '.' || byte == '-' || byte == '/';
                                                 }) - text.begin());
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    const std::optional<std::uint32_t> count = part.ends_with('?') ? 0 : read_count(part);
    if (!count || *count > largest[index] || (index == 0 && part.size() != 4)) return std::nullopt;
    parts[index] = *count;
  }
  if (!text.empty()) return std::nullopt;
  return Date{static_cast<std::uint16_t>(parts[0]), static_cast<std::uint8_t>(parts[1]),
              static_cast<std::uint8_t>(parts[2])};
}

Date date_in(std::string_view text) {
  text = trimmed(text);
  if (const std::optional<Date> date = read_date(text)) return *date;
  const bool may_end_in_year = text.size() > 4 && !is_digit(text[text.size() - 5]);
  return {.year =
              static_cast<std::uint16_t>(may_end_in_year ? read_count(text.substr(text.size() - 4)).value_or(0) : 0)};
}

}  // namespace pgncheck
