#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(edit_has_no_place, "the game has no such move or variation");
MESSAGE(edit_wants_other_place, "this edit takes the path of %1{a line|a move}");
MESSAGE(edit_reads_otherwise, "this edit is refused, since the game would not read back with just that change");
MESSAGE(edit_adds_error, "this edit is refused, since it would give the game an error: %1");
MESSAGE(edit_has_bad_name, "'%1' cannot be the name of a tag, which has only letters, digits and '_'");
MESSAGE(edit_has_bad_result, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%1'");
MESSAGE(edit_has_bad_nag, "a NAG is a number from 0 to 255, not %1");
MESSAGE(edit_has_control, "a comment cannot hold a control character");
MESSAGE(edit_has_brace_and_break, "PGN has no way to write a comment that holds both a brace and a line break");
MESSAGE(edit_has_no_move, "'%1' is not a move; give one move in SAN or UCI, without a number or an annotation");
MESSAGE(edit_is_unplayable, "%1 %2 cannot be played: %3");
MESSAGE(edit_has_false_sign, "%1 %2 claims a capture, a check or a mate that it does not make; the move is %3");
MESSAGE(edit_has_no_board, "no move can be checked here, since the game cannot be replayed as far as this");
MESSAGE(edit_has_empty_variation, "a variation needs a move");

}  // namespace pgncheck::msg
// clang-format on
