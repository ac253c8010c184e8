#pragma once

#include "diagnostics/diagnostic.h"
#include "parser/tree.h"

namespace pgncheck {

// Edits that make a comment of the move at `place` and the rest of its line.
std::vector<Fix> salvage_edits(const Tree& tree, const char* place);

}  // namespace pgncheck
