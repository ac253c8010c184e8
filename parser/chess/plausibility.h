// Several repairs may be legal. The true one is usually that in which nobody gives material away or overlooks it.
#pragma once

#include "parser/chess/slips.h"

namespace pgncheck::chess {

// Judges the moves of one line, in order.
class Plausibility {
 public:
  Cost of(const Position& before, Move move);

 private:
  int last_gain_ = 0;  // by the move before, in pawns
};

}  // namespace pgncheck::chess
