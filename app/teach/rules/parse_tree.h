#pragma once

// The tree that rules are evaluated on: a node for each call of the parser, and for each token that it takes.

#include <span>
#include <vector>

#include "app/teach/rules/places.h"
#include "diagnostics/locator.h"

namespace pgncheck::rules {

using NodeIndex = std::uint32_t;

inline constexpr NodeIndex no_node = -1;

struct TreeNode {
  std::optional<Symbol> symbol;  // none for a token
  std::uint8_t place = 0;        // in its parent's production
  NodeIndex parent = no_node;
  Span span;
  Location location;
  Ply ply;            // of a number
  MoveSpelling move;  // of a move
};

// File is the first node, and the others follow in the order of the text.
class ParseTree {
 public:
  ParseTree() { clear(); }

  void clear();
  // `name` is its symbol or terminal. Gives `no_node` for one that has no place in its parent's production.
  NodeIndex add(TreeNode node, std::string_view name);
  void end(NodeIndex node, const char* at) { nodes_[node].span.end = std::max(nodes_[node].span.begin, at); }
  // Must come between the last `add` and the first question about children.
  void index_children();

  std::size_t size() const { return nodes_.size(); }
  const TreeNode& operator[](NodeIndex node) const { return nodes_[node]; }
  std::string_view name_of(NodeIndex node) const;

  // All in the order of the text.
  std::span<const NodeIndex> children_at(NodeIndex parent, std::size_t place) const;
  std::vector<NodeIndex> children_among(NodeIndex parent, Places places) const;
  bool has_child(NodeIndex parent, Places places) const;
  // The nearest sibling to the left at one of these places, or `no_node`.
  NodeIndex before(NodeIndex child, Places places) const;
  // How many of those there are.
  std::size_t count_before(NodeIndex child, Places places) const;

 private:
  std::vector<TreeNode> nodes_;
  std::vector<bool> has_move_;          // for each node, among its children so far
  std::vector<NodeIndex> children_;     // by parent, then by place
  std::vector<NodeIndex> first_child_;  // where each node's children start there
};

}  // namespace pgncheck::rules
