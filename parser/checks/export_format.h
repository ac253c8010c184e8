#pragma once

// What --pedantic checks: the export format of the 1994 standard.

#include <array>
#include <string_view>

#include "parser/context.h"

namespace pgncheck {

inline constexpr std::array<std::string_view, 7> seven_tag_roster = {"Event", "Site",  "Date",  "Round",
                                                                     "White", "Black", "Result"};

// Whether a tag named `one` comes before one named `other`.
bool precedes_in_export(std::string_view one, std::string_view other);

// The NAG that stands for "!", "?", "!!", "??", "!?" or "?!"; empty for anything else.
std::string_view nag_of_annotation(std::string_view annotation);

void check_export_tags(Context& context, const Game& game);
void check_export_movetext(Context& context, const Game& game);

inline void check_export_format(Context& context, const Game& game) {
  check_export_tags(context, game);
  check_export_movetext(context, game);
}

}  // namespace pgncheck
