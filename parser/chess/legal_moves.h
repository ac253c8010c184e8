#pragma once

#include <vector>

#include "parser/chess/position.h"

namespace pgncheck::chess {

// Every legal move; the null move is not one. Replay does not need this, so it is plain rather than quick.
std::vector<Move> legal_moves(const Position& position);

}  // namespace pgncheck::chess
