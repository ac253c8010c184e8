#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

// Faults in a condition or a list of games
MESSAGE(query_with_hint, "%1; did you mean '%2'?");
MESSAGE(condition_without_name, "a condition starts with a name, as in 'WhiteElo >= 2000'");
MESSAGE(condition_name_quoted, "a name has no quotes or brackets, as in 'White = Tal'");
MESSAGE(condition_without_operator, "an operator and a value are missing; quote the whole condition, as in 'WhiteElo >= 2000'");
MESSAGE(not_an_operator, "'%1' is not an operator");
MESSAGE(expected_operator, "expected an operator, one of %1, but found '%2'");
MESSAGE(second_condition, "give each condition separately, and all must hold; or put this value in quotes");
MESSAGE(condition_without_value, "a value is missing after '%1'");
MESSAGE(condition_quote_open, "this quote is never closed");
MESSAGE(count_is_not_text, "%1 is a number, not text");
MESSAGE(word_is_one_of, "%1 is one of %2");
MESSAGE(word_has_no_order, "%1 is one of %2, and takes only = and !=");
MESSAGE(date_needs_year_first, "a date has its year first, as in 2021.03.14, 2021.03 or 2021");
MESSAGE(condition_needs_number, "%1 needs a %2{number|year}, not '%3'");
MESSAGE(expected_game_index, "expected the index of a game, as in 3,10-20");
MESSAGE(games_count_from_one, "games count from 1");
MESSAGE(range_runs_backwards, "this range runs backwards");

// What no game had
MESSAGE(no_game_has_tag, "no game has the tag '%1'");
MESSAGE(no_game_has_player, "no game has the tag 'White' or 'Black'");
MESSAGE(no_game_has_kind, "no game has a %1{number|date} in its tag '%2'; ~ searches it as text");
MESSAGE(no_file_has_game, "no file has a game %1");

}  // namespace pgncheck::msg
