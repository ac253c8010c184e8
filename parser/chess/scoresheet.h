// What players write by hand, and only a board can read.
#pragma once

#include <optional>
#include <vector>

#include "parser/chess/position.h"

namespace pgncheck::chess {

// The legal captures that "ed" may mean. The pattern's target is any square of that file.
std::vector<MovePattern> short_captures(const Position& position, MovePattern pattern);

// "bc4" as the bishop's move, if no pawn can be meant. "bxc4" is a pawn's move as it stands, and stays one.
std::optional<MovePattern> bishop_in_small_letter(const Position& position, MovePattern pattern);

}  // namespace pgncheck::chess
