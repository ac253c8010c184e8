#pragma once

#include "parser/context.h"

namespace pgncheck {

// Reports the flaw of the token that is being taken, unless its place in the game says otherwise. `line` is null
// outside the moves. For a move or its check sign, `move` is that move.
[[gnu::cold]] void check_spelling(Context& context, const Line* line, PackedSpelling move);

// The core language allows one comment after each move, and no other.
void check_core_comment(Context& context, bool is_allowed);

}  // namespace pgncheck
