#pragma once

// What else --pedantic checks: things that are well formed, and still cannot be right.

#include "parser/context.h"
#include "parser/tree.h"

namespace pgncheck {

void check_plausibility(Context& context, const Tree& tree);

}  // namespace pgncheck
