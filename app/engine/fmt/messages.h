#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(would_read_differently, "this game is copied unchanged, since in export format it would be read differently");
MESSAGE(unknown_part, "'%3' cannot be %1{stripped|kept}; choose any of %2");
MESSAGE(unknown_notation, "%[spell] takes one of %1, not '%2'");
MESSAGE(spell_against_settings, "the settings of %1 name the piece letters '%2', so it cannot be left in others");

// Editing tags
MESSAGE(set_needs_name, "%[set] takes a name and a value, as in Site=Lowtown, not '%1'");
MESSAGE(set_would_change_game, "%[set] cannot change %1, which is part of the game itself");
MESSAGE(value_has_control, "the value of a tag cannot hold a line break or another control character");
MESSAGE(no_renames_in, "%1 is no table of old and new names");
MESSAGE(no_new_names, "%1 gives no player a new name");
MESSAGE(rename_has_more_cells, "this row has too many cells; put a name with a comma in quotes, and head the columns 'old' and 'new'");
MESSAGE(rename_has_no_count, "'%1' in the column 'games' is no count; remove it, or put the name with a comma before it in quotes");
MESSAGE(renamed_twice, "'%1' has another new name in line %2");
MESSAGE(renamed_in_circle, "the new names of '%1' lead in a circle");
MESSAGE(renames_guessed, "%1 is not UTF-8, and was read as Windows-1252; if that is wrong, save it as UTF-8");
COUNTED(renames_unused, "no game has the player '%2'", "no game has the player '%2'; in all, %1 names of this table were not found");
MESSAGE(no_openings_in, "%1 holds no openings; it should be PGN with ECO and Opening tags, or a table with the columns eco, name and pgn");
MESSAGE(opening_unplayable, "the moves of this opening cannot be played");
COUNTED(openings_replaced, "%1 game had another ECO code or name of its opening, which was replaced", "%1 games had another ECO code or name of their opening, which was replaced");

}  // namespace pgncheck::msg
