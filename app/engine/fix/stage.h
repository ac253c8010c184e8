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
  bool has_rival_tags = false;     // one name has two values
  bool has_torn_number = false;    // as in "$120. a4", where the dot is all that shows of White's number
  bool has_unknown_bytes = false;  // they are not UTF-8, and nobody has named their encoding

  // Says whether the text is one game.
  bool read(std::string_view text, const ParseOptions& options);

  Span text() const { return {reading->text.begin(), reading->text.end()}; }
  const Game& game() const { return reading->batch.games.front(); }
  const std::vector<Diagnostic>& diagnostics() const { return reading->batch.diagnostics; }
  Tree tree(const ParseOptions& options) const;
  std::optional<std::uint32_t> ply_count() const;
  bool contradicts_ply_count() const { return ply_count().value_or(game().plies) != game().plies; }

  // Whether PlyCount and the board agree with the edited game. Its main line must replay, and from `strict_from` on
  // there may be no error, no variation may be misnumbered, and no sign may be false, or missing where the game writes
  // such signs.
  bool is_borne_out(const std::vector<Fix>& edits, const ParseOptions& on_board, const char* strict_from) const;
  // In Big5 or Shift-JIS the second byte of a character may look like a letter, a bracket or a backslash.
  bool cuts_unknown_bytes(const std::vector<Fix>& edits) const;

  // An illegal move that comes to light once the replay reaches it was there before, and so does not count.
  bool adds_error_to(const Stage& earlier, bool excuses_repairable) const;
  // It has the same tags and moves, and no less prose. Spellings aside, a move is its side and its square.
  bool holds_all_of(const Stage& earlier) const;
};

inline bool is_unplayable(const Diagnostic& fault) {
  return fault.code == Code::illegal_move || fault.code == Code::ambiguous_move;
}

}  // namespace pgncheck
