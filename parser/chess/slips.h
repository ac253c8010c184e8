#pragma once

#include <vector>

#include "parser/chess/position.h"

namespace pgncheck::chess {

// The legal moves that one slip of the pen turns into the pattern, the likeliest first: one character changed, added or
// dropped, a letter's case, the promotion piece, or the other castling.
std::vector<Move> moves_one_slip_away(const Position& position, MovePattern pattern);

}  // namespace pgncheck::chess
