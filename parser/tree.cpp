#include "parser/tree.h"

#include <stdexcept>
#include <utility>

namespace pgncheck {

namespace {

void require_of_tree(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

bool may_be_child(const TreeNode& node, const TreeNode& parent) {
  if (node.kind >= NodeKind::command) return true;
  return parent.is(NodeKind::comment) == (node.kind >= NodeKind::prose) && !node.is(NodeKind::game);
}

}  // namespace

bool TreeNode::has_own_move() const {
  for (const TreeNode& child : Children(*this)) {
    if (child.is_move()) return true;
  }
  return false;
}

void Tree::verify() const {
  require_of_tree(!nodes.empty() && root().is(NodeKind::game) && root().size == nodes.size(), "the game is the root");
  const char* done = game.span.begin;
  const auto pass_gap = [&](const char* end) {
    require_of_tree(done <= end && Text::trim_unseen(done, end) == done, "only white space is between the leaves");
  };
  for (const TreeNode& node : nodes) {
    require_of_tree(node.size == 1 || (node.size > 1 && !node.is_leaf()), "a leaf has no children");
    for (const std::uint32_t index : {node.before, node.after})
      require_of_tree(index == TreeNode::no_position || index < positions.size(), "a position is the tree's own");
    for (const TreeNode& child : Children(node)) {
      require_of_tree(child.size > 0 && std::cmp_less_equal(child.size, node.next_sibling() - &child),
                      "a node ends with its parent");
      require_of_tree(node.span.begin <= child.span.begin && child.span.end <= node.span.end,
                      "a node's text is inside its parent's");
      require_of_tree(may_be_child(child, node), "a node is of a kind that its parent can hold");
    }
    if (!node.is_leaf() || node.span.empty()) continue;
    pass_gap(node.span.begin);
    done = node.span.end;
  }
  pass_gap(game.span.end);
  require_of_tree(std::ranges::count(nodes, NodeKind::tag, &TreeNode::kind) == std::ssize(tags), "each tag has a node");
}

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
  if (position != nullptr) {
    point.position = *position;
    point.occurrences = position->repeats(*tree.before(line)) ? 1 : 0;
    for (const TreeNode& node : Children(line)) {
      const chess::Position* const earlier = node.is_move() && node.span.begin < place ? tree.after(node) : nullptr;
      point.occurrences += earlier != nullptr && position->repeats(*earlier) ? 1 : 0;
    }
  }
  point.language = tree.game.language;
  return point;
}

}  // namespace pgncheck
