#pragma once

// Moves in the notations that name their squares, and the moves of comments in any.

#include <vector>

#include "app/engine/fmt/format_options.h"
#include "diagnostics/diagnostic.h"
#include "parser/tree.h"

namespace pgncheck {

// "Ng1-f3", "e5xd6", "e7-e8=Q" or "O-O". Without letters and dashes for `Notation::uci`, as far as prose can be read
// so.
std::string spell_with_origin(const chess::Position& position, chess::Move move, bool captures,
                              const Language& language, Notation notation);

// A move in standard spelling, with figurines for its piece letters.
std::string with_figurines(std::string_view move, const Language& language);

// Where the moves of a comment may start: in place of the move that it follows, or after it. Null where that is
// unknown.
struct CommentPlace {
  Ply next;
  const chess::Position* before = nullptr;
  const chess::Position* after = nullptr;
};

// Adds the edits that respell the moves of a comment, which the tree's builder must have split. Only a board can add or
// drop the square that a move starts from, so that is done for the numbered moves that can be played from `place`.
void respell_mentions(const TreeNode& comment, const CommentPlace& place, const Language& language, Notation notation,
                      std::vector<Fix>& edits);

}  // namespace pgncheck
