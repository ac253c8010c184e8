#pragma once

#include "parser/chess/position.h"
#include "parser/context.h"

namespace pgncheck {

// The language that has most of the main line's piece letters. Of several, it is the one in which the line replays
// farthest from `start`, and then the first.
const Language& language_of_game(const Context& context, const chess::Position& start);

}  // namespace pgncheck
