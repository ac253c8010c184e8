#pragma once

// The comment {[%pgncheck ignore NAME]}, by which a game's author accepts one fault.

#include "parser/context.h"

namespace pgncheck {

// Each name withholds one report of the game: the last of that name before it, or else the first after it.
[[gnu::cold]] void accept_known_faults(Context& context, const Game& game);

// Whether the comments that the parser stands before, NAGs aside, accept such a fault.
bool is_accepted_here(const Context& context, Code code);

}  // namespace pgncheck
