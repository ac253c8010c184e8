#pragma once

#include "app/teach/trace/derivation.h"

namespace pgncheck {

// Follows `cell.rule->sources` in the tree as far as it has grown. `left` is the node of the production that has the
// rule.
void find_sources(const Derivation& tree, const Node& left, Cell& cell);

}  // namespace pgncheck
