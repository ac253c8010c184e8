#pragma once

#include "app/engine/fmt/doubts.h"
#include "app/engine/fmt/layout.h"
#include "parser/nags.h"

namespace pgncheck {

// Whether a board would spell this node better than its text can.
// A game in coordinates does not show its captures, so it cannot become SAN and keep its count.
inline bool is_misspelled(const TreeNode& node) {
  if (node.flaw == Code::none) return node.is(NodeKind::move) && node.move.is_odd_pawn_move();
  return node.is(NodeKind::move) ? node.flaw != Code::coordinate_moves
                                 : node.flaw == Code::check_spelling || node.flaw == Code::evaluation_sign;
}

// Writes a move with its signs and NAGs.
class MoveWriter {
 public:
  MoveWriter(const Tree& tree, const Doubts& doubts, const FormatOptions& format, bool trusts_board,
             const Language& language, Layout& layout)
      : tree_(tree),
        doubts_(doubts),
        format_(format),
        trusts_board_(trusts_board),
        language_(language),
        layout_(layout) {}

  // The signs among the siblings from `first` up to `end` are the move's.
  void write(const TreeNode& move, const TreeNode* first, const TreeNode* end);
  // Writes nothing for a node that is none.
  void write_nags(const TreeNode& node);

 private:
  const chess::Position* known_after(const TreeNode& move) const;
  bool is_doubtful(const TreeNode& sign, const TreeNode& move) const;
  void write_spelling(const TreeNode& move);
  std::string respelled(const TreeNode& move) const;
  void write_signs(const TreeNode& move, const TreeNode* first, const TreeNode* end);
  void write_check_sign(const TreeNode& move, const TreeNode* end);

  const Tree& tree_;
  const Doubts& doubts_;
  const FormatOptions& format_;
  bool trusts_board_;
  const Language& language_;  // that is written
  Layout& layout_;
  bool may_add_glyph_ = false;
};

}  // namespace pgncheck
