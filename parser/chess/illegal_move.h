// An illegal move that was really played.
#pragma once

#include "parser/chess/position.h"

namespace pgncheck::chess {

// None in a variant, if it is not plain which piece moved, or if what follows is no position: with a king left in
// check, say.
std::optional<Position> after_illegal_move(const Position& before, MovePattern pattern);

}  // namespace pgncheck::chess
