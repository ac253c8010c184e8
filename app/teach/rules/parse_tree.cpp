#include "app/teach/rules/parse_tree.h"

#include <algorithm>
#include <numeric>

namespace pgncheck::rules {

void ParseTree::clear() {
  nodes_.assign(1, {.symbol = Symbol::file});
  has_move_.assign(1, false);
}

NodeIndex ParseTree::add(TreeNode node, std::string_view name) {
  if (node.parent == no_node) return no_node;
  node.place = static_cast<std::uint8_t>(place_of_child(*nodes_[node.parent].symbol, name, has_move_[node.parent]));
  if (node.place == 0) return no_node;
  if (node.symbol == Symbol::move) has_move_[node.parent] = true;
  nodes_.push_back(node);
  has_move_.push_back(false);
  return static_cast<NodeIndex>(nodes_.size() - 1);
}

void ParseTree::index_children() {
  first_child_.assign(size() + 1, 0);
  for (NodeIndex node = 1; node < size(); ++node) ++first_child_[nodes_[node].parent];
  std::partial_sum(first_child_.begin(), first_child_.end(), first_child_.begin());
  children_.resize(size() - 1);
  for (auto node = static_cast<NodeIndex>(size()); node-- > 1;) children_[--first_child_[nodes_[node].parent]] = node;
  for (NodeIndex node = 0; node < size(); ++node) {
    std::sort(children_.begin() + first_child_[node], children_.begin() + first_child_[node + 1],
              [&](NodeIndex one, NodeIndex other) {
                return std::pair(nodes_[one].place, one) < std::pair(nodes_[other].place, other);
              });
  }
}

std::string_view ParseTree::name_of(NodeIndex node) const {
  const TreeNode& own = nodes_[node];
  return own.symbol ? symbol_name(*own.symbol) : places_of(*nodes_[own.parent].symbol)[own.place].name;
}

std::span<const NodeIndex> ParseTree::children_at(NodeIndex parent, std::size_t place) const {
  const NodeIndex* const end = children_.data() + first_child_[parent + 1];
  const NodeIndex* const begin = std::partition_point(children_.data() + first_child_[parent], end,
                                                      [&](NodeIndex child) { return nodes_[child].place < place; });
  return {begin, std::partition_point(begin, end, [&](NodeIndex child) { return nodes_[child].place == place; })};
}

std::vector<NodeIndex> ParseTree::children_among(NodeIndex parent, Places places) const {
  std::vector<NodeIndex> all;
  for_each_place(places,
                 [&](std::size_t place) { std::ranges::copy(children_at(parent, place), std::back_inserter(all)); });
  if (!std::has_single_bit(places)) std::ranges::sort(all);
  return all;
}

bool ParseTree::has_child(NodeIndex parent, Places places) const {
  bool is_there = false;
  for_each_place(places, [&](std::size_t place) { is_there |= !children_at(parent, place).empty(); });
  return is_there;
}

NodeIndex ParseTree::before(NodeIndex child, Places places) const {
  NodeIndex nearest = 0;
  for_each_place(places, [&](std::size_t place) {
    const std::size_t count = count_before(child, only(place));
    if (count > 0) nearest = std::max(nearest, children_at(nodes_[child].parent, place)[count - 1]);
  });
  return nearest == 0 ? no_node : nearest;
}

std::size_t ParseTree::count_before(NodeIndex child, Places places) const {
  if (child == no_node) return 0;
  std::size_t count = 0;
  for_each_place(places, [&](std::size_t place) {
    const std::span<const NodeIndex> siblings = children_at(nodes_[child].parent, place);
    count += std::ranges::lower_bound(siblings, child) - siblings.begin();
  });
  return count;
}

}  // namespace pgncheck::rules
