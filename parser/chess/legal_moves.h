#pragma once

#include <limits>
#include <vector>

#include "parser/chess/position.h"

namespace pgncheck::chess {

// Every legal move, or as many as are `enough`; the null move is not one. Replay does not need this, so it is plain
// rather than quick.
std::vector<Move> legal_moves(const Position& position, std::size_t enough = std::numeric_limits<std::size_t>::max());

}  // namespace pgncheck::chess
