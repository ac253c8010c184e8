#pragma once

#include "app/engine/read/window.h"

namespace pgncheck {

// Whether renumbering the main line mends this fault.
bool is_numbering_fault(const Diagnostic& diagnostic);

struct Renumbering {
  enum Verdict : std::uint8_t {
    certain,
    has_gap,  // the numbers leap forward, though the game replays
    may_lack_moves,
  };

  Verdict verdict;
  // They number the main line from its first move on. Variations that followed the old numbers follow the new ones.
  std::vector<Fix> edits;
};

// For the one game of a window. The options must ask for a board.
Renumbering plan_renumbering(const Window& window, const ParseOptions& options);

}  // namespace pgncheck
