#pragma once

#include "app/engine/tabulate/moves.h"

namespace pgncheck {

// Turns a game's tree into lines of moves, in a door's own types. A Variation has `comments` and `moves`. A Move has
// `number`, `side`, `san`, `uci`, `fen`, `nags`, `comments` and `variations`. `finish` gives it whatever else it has.
template <class Variation, class Move>
class LineReader {
 public:
  using Finish = void (*)(Move& move, Span written, const Commands& commands);

  LineReader(const Tree& tree, Finish ends) : tree_(tree), words_(tree), finish_(ends) {}

  // Variations recurse, so what needs room on the stack is out of line.
  void read(const TreeNode& parent, Variation& line) {
    std::vector<const TreeNode*> moves;
    for (const TreeNode& node : Children(parent)) {
      if (node.is_move()) moves.push_back(&node);
    }
    line.moves.resize(moves.size());
    std::size_t count = 0;
    for (const TreeNode& node : Children(parent)) {
      if (node.is_move()) {
        read_move(node, line.moves[count++]);
      } else if (node.is(NodeKind::variation) && !moves.empty()) {
        const bool replaces_next = count == 0 || (count < moves.size() && node.ply != moves[count - 1]->ply);
        read(node, line.moves[count - (replaces_next ? 0 : 1)].variations.emplace_back());
      } else {
        read_note(node, count == 0 ? nullptr : &line.moves[count - 1], line);
      }
    }
    for (std::size_t each = 0; each < moves.size(); ++each) finish(*moves[each], line.moves[each]);
  }

 private:
  [[gnu::noinline]] void read_move(const TreeNode& node, Move& move) {
    words_.read(node);
    move.number = node.ply.number();
    move.side = static_cast<decltype(move.side)>(node.ply.side());
    move.san = words_.san;
    move.uci = words_.uci;
    move.fen = words_.fen;
  }

  // `move` is the last one before it. Without one, a NAG or a variation is kept as a comment.
  [[gnu::noinline]] static void read_note(const TreeNode& node, Move* move, Variation& line) {
    const NoteRole role = role_of(node);
    if (role == NoteRole::nags && move != nullptr) {
      append_nags(move->nags, node);
    } else if (role != NoteRole::none || node.is(NodeKind::variation)) {
      (move != nullptr ? move->comments : line.comments).push_back(to_utf8(comment_text(node)));
    }
  }

  [[gnu::noinline]] void finish(const TreeNode& node, Move& move) const {
    Commands commands;
    for (const std::string& comment : move.comments) commands.read(comment);
    finish_(move, tree_.with_signs(node), commands);
  }

  const Tree& tree_;
  MoveWords words_;
  Finish finish_;
};

}  // namespace pgncheck
