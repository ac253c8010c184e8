#pragma once

#include <set>

#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// A game after some steps of repair.
struct Stage {
  std::shared_ptr<Window> reading = std::make_shared<Window>();
  std::vector<TreeNode> moves;                                   // in any line
  std::vector<std::pair<Side, std::string_view>> garbled_moves;  // in the main line
  std::size_t numbers = 0;
  std::string prose;  // of all comments, without white space or brackets
  ByteOrigins byte_origins;
  std::size_t notices = 0;

  // Says whether the text is one game.
  bool read(std::string_view text, const ParseOptions& options);

  Span text() const { return {reading->text.begin(), reading->text.end()}; }
  const Game& game() const { return reading->batch.games.front(); }
  const std::vector<Diagnostic>& diagnostics() const { return reading->batch.diagnostics; }
  Tree tree(const ParseOptions& options) const;

  // An illegal move that comes to light once the replay reaches it was there before, and so does not count.
  bool adds_error_to(const Stage& earlier, bool excuses_repairable) const;
  // By their sides, and by the squares that both texts spell plainly.
  bool has_moves_of(const Stage& earlier) const;
  // Of the values that count, apart from those that a repair may spell anew.
  bool has_tags_of(const Stage& earlier) const;
  // It may have more.
  bool has_prose_of(const Stage& earlier) const;
};

inline bool is_unplayable(const Diagnostic& fault) {
  return fault.code == Code::illegal_move || fault.code == Code::ambiguous_move;
}

}  // namespace pgncheck
