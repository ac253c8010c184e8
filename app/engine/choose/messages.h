#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

// Faults in a condition or a list of games
MESSAGE(query_with_hint, "%1; did you mean '%2'?");
MESSAGE(condition_without_name, "a condition starts with a name, as in 'WhiteElo >= 2000'");
MESSAGE(condition_name_quoted, "a name has no quotes or brackets, as in 'White = Tal'");
MESSAGE(condition_without_operator, "an operator and a value are missing; quote the whole condition, as in 'WhiteElo >= 2000' or 'has WhiteElo'");
MESSAGE(not_an_operator, "'%1' is not an operator");
MESSAGE(expected_operator, "expected an operator, one of %1, but found '%2'");
MESSAGE(expected_joint, "expected 'and' or 'or' here");
MESSAGE(query_bracket_open, "this bracket is never closed");
MESSAGE(query_bracket_stray, "this bracket closes nothing; put the value in quotes if it belongs to that");
MESSAGE(query_too_deep, "this is nested too deeply");
MESSAGE(name_takes_only, "%1 takes only %2");
MESSAGE(has_takes_a_tag, "'has' asks for a tag, a player or a comment");
MESSAGE(expected_result, "a result is one of 1-0, 0-1, 1/2-1/2 and *");
MESSAGE(range_takes_two_conditions, "a range takes two conditions, as in '%1 >= %2 and %1 <= %3'");
MESSAGE(moves_is_no_count, "'moves' asks for the first moves of a game; for its length use 'plies', which counts the moves of both sides");
MESSAGE(surname_alone, "this takes one whole surname; for more or less of a name, use 'player ~'");
MESSAGE(material_has_two_halves, "material is White's men and Black's, as the letters KQRBNP, as in KRP*-KRP*");
MESSAGE(expected_man_on_square, "expected a letter and a square, as in Kg1 for White or pe5 for Black");
MESSAGE(square_named_twice, "this square has a man already");
MESSAGE(expected_moves, "expected moves with English letters, as in 1. e4 c5");
MESSAGE(expected_number_in_moves, "the number here is %1");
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
MESSAGE(no_game_has_kind, "no game has a %1{number|date|result} in its tag '%2'; ~ searches it as text");
MESSAGE(no_game_fits, "no game fits '%1': %2");
MESSAGE(hint_contains, "= wants the whole value, with its capitals and accents, but ~ would find some");
MESSAGE(hint_one_value, "this was read as one value; join whole conditions with 'and' or 'or', or values with a '|' without spaces");
MESSAGE(hint_no_patterns, "the only pattern is *, for any text");
MESSAGE(hint_unplayable, "these moves cannot be played from the usual start");
MESSAGE(hint_unknown_value, "an unknown value fits only !=; to find those, use 'not has'");
COUNTED(not_judged, "'%2' could not judge %1 game, since %3, and took it not to fit", "'%2' could not judge %1 games, since %3, and took them not to fit");
MESSAGE(why_not_judged, "%1{the value is of another kind or too vague|a name without a comma does not show its surname|the main line cannot be replayed}");
MESSAGE(no_file_has_game, "no file has a game %1");

}  // namespace pgncheck::msg
