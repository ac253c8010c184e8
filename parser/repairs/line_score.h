#pragma once

#include "parser/chess/score.h"
#include "parser/tree.h"

namespace pgncheck {

// The moves from the start of a game to the end of one of its lines.
struct LineScore {
  chess::Score score;
  std::vector<const TreeNode*> nodes;  // for each move
  const TreeNode* line = nullptr;      // none if the game is not replayed that far
};

// `opener` is the "(" of a variation, or null for the main line.
LineScore score_of_line(const Text& text, const Tree& tree, const char* opener);

// A move and its check sign, which are replaced together.
Span with_check_sign(const Tree& tree, const TreeNode& move);

}  // namespace pgncheck
