#include "parser/tree.h"

namespace pgncheck {

Span Tree::with_signs(const TreeNode& move) const {
  Span span = move.span;
  for (const TreeNode* sign = &move + 1; sign != root().next_sibling() && sign->is_sign(); ++sign) {
    if (sign->span.begin == span.end) span.end = sign->span.end;
  }
  return span;
}

std::vector<const TreeNode*> Tree::path_to(const char* place) const {
  std::vector<const TreeNode*> path{&root()};
  for (const TreeNode* node = &root() + 1; node < path.back()->next_sibling() && node->span.begin < place;) {
    const bool is_open_ended = node->is_leaf() ? node->is(NodeKind::escape_line) : !node->is_closed();
    if (place < node->span.end || (place == node->span.end && is_open_ended)) {
      path.push_back(node++);
    } else {
      node = node->next_sibling();
    }
  }
  return path;
}

LinePoint point_in(const Tree& tree, const TreeNode& line, const char* place) {
  LinePoint point{.next = line.ply};
  const chess::Position* position = tree.before(line);
  for (const TreeNode& node : Children(line)) {
    if (node.span.begin >= place) break;
    if (node.is(NodeKind::number)) point.has_numbers = point.next_has_number = true;
    if (!node.is_move()) continue;
    point = {.next = node.ply.next(), .has_moves = true, .has_numbers = point.has_numbers};
    position = tree.after(node);
  }
  if (position != nullptr) point.position = *position;
  point.language = tree.game.language;
  return point;
}

}  // namespace pgncheck
