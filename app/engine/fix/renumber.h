#pragma once

#include "app/engine/fix/stage.h"

namespace pgncheck {

// Whether renumbering the main line mends this fault.
bool is_numbering_fault(const Diagnostic& diagnostic);

struct Renumbering {
  // They number the main line from its first move on. Variations that followed the old numbers follow the new ones.
  std::vector<Fix> edits;
  Message doubt;  // what else the numbers may show; empty if the edits are certain
};

// The options must ask for a board.
Renumbering plan_renumbering(const Stage& game, const ParseOptions& on_board);

}  // namespace pgncheck
