#pragma once

#include "parser/context.h"

namespace pgncheck {

// Reports the flaw of the token that is being taken, unless its place in the game says otherwise.
[[gnu::cold]] void check_spelling(Context& context);

}  // namespace pgncheck
