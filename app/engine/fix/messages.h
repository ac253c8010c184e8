#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

// What was done. The second argument of the first is the name of the diagnostic.
MESSAGE(repair_made, "%1 (%2)");
MESSAGE(repair_quotes, "'%1'");
MESSAGE(repair_space, "a space");
MESSAGE(repair_added, "added %1");
MESSAGE(repair_removed, "removed %1");
MESSAGE(repair_changed, "changed %1 to %2");
MESSAGE(repair_added_move, "added %1 %2");
MESSAGE(repair_changed_move, "changed %1 %2 to %3");
MESSAGE(repair_guessed, "made a guess: %1");
MESSAGE(renumbered, "renumbered this game");
MESSAGE(closed_gap, "closed a gap in the numbers of this game, where a turn may be lost");
MESSAGE(salvaged, "made a comment of '%1' and the moves after it");

// What was not done
MESSAGE(repairs_unsettled, "this game is left as it is, since its repairs did not settle in %1 rounds");
MESSAGE(numbers_change_reading, "this game is not renumbered, since that would change how it is read");
MESSAGE(numbers_have_gap, "this game is not renumbered: a turn may be lost; it replays legally, so %[unsafe] would close the gap");
MESSAGE(numbers_have_late_gap, "this game is not renumbered: a turn may be lost, and too few moves follow to tell");
MESSAGE(numbers_do_not_replay, "this game is not renumbered: it does not replay legally to its end, so moves may be missing");
MESSAGE(numbers_do_not_fit, "this game is not renumbered: its PlyCount, a later sign or a variation shows that moves may be missing");
MESSAGE(numbers_out_of_order, "this game is not renumbered: its turns may have changed places");
MESSAGE(numbers_doubled, "this game is not renumbered: a turn may be written twice");
MESSAGE(numbers_start_again, "this game is not renumbered: another game may start where the numbers go back to 1");

// Why a typed move is not taken
MESSAGE(typed_no_move, "'%1' is neither a choice nor a move.");
MESSAGE(typed_unplayable, "%1 %2 cannot be played: %3.");
MESSAGE(typed_beyond_replay, "The game is not replayed as far as such a move.");

}  // namespace pgncheck::msg
// clang-format on
