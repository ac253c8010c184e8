#include "app/engine/meaning/tree_union.h"

#include "app/engine/meaning/comment_union.h"

namespace pgncheck {
namespace {

using TreeRemark = MoveTree::Remark;

bool is_variation(const TreeRemark& remark) { return remark.kind == TreeRemark::Kind::variation; }

}  // namespace

TreeUnion::TreeUnion(MoveTree base) : tree_(std::move(base)), starts_variation_(tree_.nodes.size()) {
  nodes_at_[0] = {MoveTree::none};
  index_line(tree_.nodes.front().next, 0);
  while (tree_.nodes[main_end_].next != MoveTree::none) main_end_ = tree_.nodes[main_end_].next;
}

// A line comes before its variations, so that the first node of a place is the one nearest to the main line.
void TreeUnion::index_line(Id first, Hash before) {
  std::vector<std::pair<Id, Hash>> variations;
  for (Id id = first; id != MoveTree::none; id = tree_.nodes[id].next) {
    for (const TreeRemark& remark : tree_.nodes[id].remarks) {
      if (is_variation(remark)) variations.emplace_back(remark.first, before);
    }
    nodes_at_[before = hash_with(before, tree_.nodes[id].step)].push_back(id);
  }
  for (const auto& [id, place] : variations) {
    starts_variation_[id] = true;
    index_line(id, place);
  }
}

bool TreeUnion::add(const MoveTree& other) {
  has_changed_ = false;
  add_remarks(other.nodes.front().remarks, lists_at(0));
  add_line(other, other.nodes.front().next, 0, true);
  return has_changed_;
}

void TreeUnion::add_line(const MoveTree& other, Id first, Hash before, bool is_main) {
  std::vector<std::pair<Id, Hash>> variations;
  for (Id id = first; id != MoveTree::none; id = other.nodes[id].next) {
    const MoveTree::Node& move = other.nodes[id];
    const Hash place = hash_with(before, move.step);
    if (!nodes_at_.contains(place)) add_move(move, before, is_main);
    if (!move.leading.empty()) {
      // If the move starts no variation here, what introduced it follows the move before.
      std::vector<std::vector<TreeRemark>*> lists;
      for (const Id twin : nodes_at_[place]) {
        if (starts_variation_[twin]) lists.push_back(&tree_.nodes[twin].leading);
      }
      add_remarks(move.leading, lists.empty() ? lists_at(before) : lists);
    }
    if (!move.remarks.empty()) add_remarks(move.remarks, lists_at(place));
    for (const TreeRemark& remark : move.remarks) {
      if (is_variation(remark)) variations.emplace_back(remark.first, before);
    }
    before = place;
  }
  for (const auto& [id, place] : variations) add_line(other, id, place, false);
}

void TreeUnion::add_move(const MoveTree::Node& move, Hash before, bool is_main) {
  Id parent = nodes_at_[before].front();
  // A variation can go on past the end of the game only by repeating the last move.
  if (parent == main_end_ && !is_main) {
    if (nodes_at_[before].size() == 1) {
      const Id again = add_node(MoveTree::Node(tree_.nodes[parent]), before);
      tree_.nodes[parent].remarks.push_back({.kind = TreeRemark::Kind::variation, .first = again});
      starts_variation_[again] = true;
    }
    parent = nodes_at_[before][1];
  }
  const Id id = add_node(move, hash_with(before, move.step));
  const Id rival = tree_.nodes[parent].next;
  if (rival == MoveTree::none) {
    tree_.nodes[parent].next = id;
    if (parent == main_end_) main_end_ = id;
  } else {
    tree_.nodes[rival].remarks.push_back({.kind = TreeRemark::Kind::variation, .first = id});
    starts_variation_[id] = true;
  }
}

MoveTree::Id TreeUnion::add_node(const MoveTree::Node& move, Hash place) {
  const auto id = static_cast<Id>(tree_.nodes.size());
  tree_.nodes.push_back({move.step, move.move});
  starts_variation_.push_back(false);
  nodes_at_[place].push_back(id);
  has_changed_ = true;
  return id;
}

std::vector<std::vector<TreeRemark>*> TreeUnion::lists_at(Hash place) {
  std::vector<std::vector<TreeRemark>*> lists;
  for (const Id id : nodes_at_[place]) lists.push_back(&tree_.nodes[id].remarks);
  return lists;
}

// What none of the lists has goes into the first, before its variations.
void TreeUnion::add_remarks(std::span<const TreeRemark> remarks, std::span<std::vector<TreeRemark>* const> lists) {
  for (const TreeRemark& remark : remarks) {
    if (is_variation(remark)) continue;
    std::vector<std::string*> known;
    for (std::vector<TreeRemark>* const list : lists) {
      for (TreeRemark& each : *list) {
        if (each.kind == remark.kind) known.push_back(&each.text);
      }
    }
    const auto is_same = [&](const std::string* text) { return *text == remark.text; };
    if (std::ranges::any_of(known, is_same)) continue;
    std::string text = remark.kind == TreeRemark::Kind::comment ? unite_comments(known, remark.text) : remark.text;
    if (text.empty()) continue;
    for (std::vector<TreeRemark>* const list : lists)
      std::erase_if(*list, [](const TreeRemark& each) { return each.text.empty() && !is_variation(each); });
    lists[0]->insert(std::ranges::find_if(*lists[0], is_variation), {remark.kind, std::move(text)});
    has_changed_ = true;
  }
}

}  // namespace pgncheck
