#pragma once

// What the values of tags mean.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pgncheck {

std::string_view trimmed(std::string_view text);
// Empty parts too.
std::vector<std::string_view> parts_of(std::string_view text, char separator);

// "", "?" and "????.??.??"
bool is_unknown_value(std::string_view value);
// Those, and "NN", "N.N." and "-".
bool is_unknown_player(std::string_view name);

// Digits and nothing else.
std::optional<std::uint32_t> read_count(std::string_view text);
// "2400", "+12" or "-0.5"
std::optional<double> read_decimal(std::string_view text);

// What is unknown is 0.
struct Date {
  std::uint16_t year = 0;
  std::uint8_t month = 0;
  std::uint8_t day = 0;
};

// "2021.03.14", "2021-3-14", "2021/03", "2021.??.??" or "2021".
std::optional<Date> read_date(std::string_view text);
// The same for any text. Of "03/04/2021" only the year is known.
Date date_in(std::string_view text);

}  // namespace pgncheck
