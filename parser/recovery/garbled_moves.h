#pragma once

// What to say of a word that stands where a move must.

#include "parser/context.h"

namespace pgncheck {

// "P-K4", "QPxB"
bool is_descriptive(std::string_view word);

// Reports the lookahead, and lets it take the move's place. A notation that is not read is one fault in a game.
void take_for_move(Context& context, const Line& line);

// If the lookahead is the move `next` and the number after it, as in "c52.", reports that and shortens it to the move.
bool split_move_from_number(Context& context, Ply next, const Line& line);

}  // namespace pgncheck
