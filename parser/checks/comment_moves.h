#pragma once

#include "parser/context.h"

namespace pgncheck {

// -Wcomment-move: plays the numbered moves in a game's comments on the board.
void check_comment_moves(Context& context, Span game);

}  // namespace pgncheck
