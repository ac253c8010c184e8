#include "app/engine/edit/outline.h"

#include "app/engine/tabulate/moves.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck::edit {
namespace {

// Variations recurse, so what needs room on the stack is out of line.
[[gnu::noinline]] void list_moves(const TreeNode& parent, Outline::Line& line) {
  line.node = &parent;
  for (const TreeNode& node : Children(parent)) {
    if (node.is_move()) line.moves.push_back({.text = to_utf8(node.text()), .node = &node, .last_sign = &node});
  }
}

[[gnu::noinline]] void outline_note(const TreeNode& node, Outline::Move* move, Outline::Line& line) {
  if (move != nullptr && &node == move->last_sign + 1 && (node.is_sign() || node.is(NodeKind::nag)))
    move->last_sign = &node;
  const NoteRole role = role_of(node);
  if (role == NoteRole::nags && move != nullptr) {
    const std::size_t before = move->nags.size();
    append_nags(move->nags, node);
    if (move->nags.size() > before) move->nag_nodes.push_back(&node);
  } else if (role != NoteRole::none || node.is(NodeKind::variation)) {
    (move != nullptr ? move->comments : line.comments).push_back({to_utf8(comment_text(node)), &node});
  }
}

// Each note goes where LineReader puts it.
void outline_line(const TreeNode& parent, Outline::Line& line) {
  list_moves(parent, line);
  std::vector<Outline::Move>& moves = line.moves;
  std::size_t count = 0;
  for (const TreeNode& node : Children(parent)) {
    if (node.is_move()) {
      ++count;
    } else if (node.is(NodeKind::variation) && !moves.empty()) {
      const bool replaces_next = count == 0 || (count < moves.size() && node.ply != moves[count - 1].node->ply);
      outline_line(node, moves[count - (replaces_next ? 0 : 1)].variations.emplace_back());
    } else {
      outline_note(node, count == 0 ? nullptr : &moves[count - 1], line);
    }
  }
}

}  // namespace

bool Outline::Line::operator==(const Line& other) const { return comments == other.comments && moves == other.moves; }

bool Outline::Move::operator==(const Move& other) const {
  return text == other.text && nags == other.nags && comments == other.comments && variations == other.variations;
}

Outline Outline::of(const Tree& tree) {
  Outline made{.result = tree.game.outcome};
  for (const Tag& tag : tree.tags) made.tags.emplace_back(to_utf8(tag.name.text()), unescaped(tag.value));
  outline_line(tree.root(), made.main);
  return made;
}

}  // namespace pgncheck::edit
