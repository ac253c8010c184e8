#pragma once

#include <unordered_map>

#include "app/engine/meaning/move_tree.h"

namespace pgncheck {

// Adds to one game the moves and notes of others that start from its position. Tags and results are left alone.
class TreeUnion {
 public:
  explicit TreeUnion(MoveTree base);

  // False if it held all of that already. A main line that goes on from the end of this one's makes it longer, and any
  // other becomes a variation.
  bool add(const MoveTree& other);

  MoveTree& tree() { return tree_; }

 private:
  using Id = MoveTree::Id;

  void index_line(Id first, Hash before);
  void add_line(const MoveTree& other, Id first, Hash before, bool is_main);
  void add_move(const MoveTree::Node& move, Hash before, bool is_main);
  Id add_node(const MoveTree::Node& move, Hash place);
  void add_remarks(std::span<const MoveTree::Remark> remarks, std::span<std::vector<MoveTree::Remark>* const> lists);
  std::vector<std::vector<MoveTree::Remark>*> lists_at(Hash place);

  MoveTree tree_;
  // A place is the hash of the moves that lead to it. Two variations may start alike, so it may have several nodes.
  std::unordered_map<Hash, std::vector<Id>> nodes_at_;
  std::vector<bool> starts_variation_;  // by node
  Id main_end_ = MoveTree::none;
  bool has_changed_ = false;
};

}  // namespace pgncheck
