#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "lexer/bytes.h"

namespace pgncheck {

inline constexpr std::array<std::string_view, 7> seven_tag_roster = {"Event", "Site",  "Date",  "Round",
                                                                     "White", "Black", "Result"};

// Tag names are matched in any letter case.
constexpr bool is_same_name(std::string_view one, std::string_view other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                    [](char a, char b) { return a == b || (is_letter(a) && (a ^ b) == 0x20); });
}

// The other names that the standard or the common programs use.
// clang-format off
inline constexpr std::string_view other_tag_names[] = {
    "Annotator", "BlackElo", "BlackFideId", "BlackRatingDiff", "BlackTeam", "BlackTitle", "Board", "ECO", "EventDate",
    "EventType", "FEN", "Mode", "Opening", "PlyCount", "Section", "SetUp", "Source", "SourceDate", "Stage",
    "SubVariation", "Termination", "TimeControl", "UTCDate", "UTCTime", "Variant", "Variation", "WhiteElo",
    "WhiteFideId", "WhiteRatingDiff", "WhiteTeam", "WhiteTitle"};
// clang-format on

// The usual spelling of one of these names; empty for any other.
constexpr std::string_view known_tag_name(std::string_view name) {
  for (const std::string_view known : seven_tag_roster) {
    if (is_same_name(known, name)) return known;
  }
  for (const std::string_view known : other_tag_names) {
    if (is_same_name(known, name)) return known;
  }
  return {};
}

}  // namespace pgncheck
