#include "app/engine/meaning/move_tree.h"

#include "lexer/tags/tag_values.h"
#include "parser/nags.h"

namespace pgncheck {
namespace {

using RemarkKind = MoveTree::Remark::Kind;

class MoveTreeReader {
 public:
  explicit MoveTreeReader(const Tree& tree) : tree_(tree) {}

  std::optional<MoveTree> read() {
    for (const Tag& tag : tree_.tags)
      made_.tags.push_back({std::string(tag.name.text()), std::string(tag.value.text())});
    Walk main{.board = Board::at_start(tree_.tags)};
    read_line(tree_.root(), main);
    made_.nodes.front().next = main.first;
    made_.nodes.front().remarks =
        std::move(main.first == MoveTree::none ? main.leading : made_.nodes[main.first].leading);
    made_.nodes[main.first].leading.clear();
    return is_whole_ ? std::optional(std::move(made_)) : std::nullopt;
  }

 private:
  struct Walk {
    std::optional<Board> board;
    MoveTree::Id first = MoveTree::none;
    MoveTree::Id last = MoveTree::none;
    Ply last_ply;
    std::vector<MoveTree::Remark> leading;
    std::vector<MoveTree::Remark> early_variations;  // of the move that is to come
  };

  void read_line(const TreeNode& line, Walk& walk) {
    for (const TreeNode& node : Children(line)) {
      if (node.is(NodeKind::variation)) {
        read_variation(node, walk);
      } else if (node.is(NodeKind::move)) {
        read_move(node, line, walk);
      } else {
        read_other(node, walk);
      }
    }
    is_whole_ &= walk.early_variations.empty();
  }

  [[gnu::noinline]] void read_move(const TreeNode& move, const TreeNode& line, Walk& walk) {
    const auto id = static_cast<MoveTree::Id>(made_.nodes.size());
    made_.nodes.push_back({play_step(walk.board, move.move), std::string(move.text()), std::exchange(walk.leading, {}),
                           std::exchange(walk.early_variations, {})});
    if (walk.first == MoveTree::none && line.is(NodeKind::game)) made_.first_ply = move.ply;
    (walk.first == MoveTree::none ? walk.first : made_.nodes[walk.last].next) = id;
    walk.last = id;
    walk.last_ply = move.ply;
  }

  void read_variation(const TreeNode& variation, Walk& outer) {
    const bool replaces_last = outer.last != MoveTree::none && outer.last_ply == variation.ply;
    Walk walk;
    if (outer.board) walk.board.emplace(*outer.board, replaces_last);
    read_line(variation, walk);
    is_whole_ &= walk.first != MoveTree::none;
    (replaces_last ? made_.nodes[outer.last].remarks : outer.early_variations)
        .push_back({.kind = RemarkKind::variation, .first = walk.first});
  }

  [[gnu::noinline]] void read_other(const TreeNode& node, Walk& walk) {
    std::vector<MoveTree::Remark>& remarks =
        walk.last == MoveTree::none ? walk.leading : made_.nodes[walk.last].remarks;
    if (is_nag(node)) {
      for_each_nag(node, [&](std::string_view nag, std::string_view /*glyph*/) {
        remarks.push_back({RemarkKind::nag, std::string(nag)});
      });
    } else if (node.is(NodeKind::comment)) {
      remarks.push_back({RemarkKind::comment, with_single_spaces(node.inside().text())});
      is_whole_ &= remarks.back().text.find_first_of("{}") == std::string::npos;
    } else if (node.is(NodeKind::escape_line)) {
      remarks.push_back({RemarkKind::escape_line, std::string(node.text())});
    } else if (node.is(NodeKind::check) && walk.last != MoveTree::none) {
      made_.nodes[walk.last].move += node.text();
    } else if (node.is(NodeKind::result)) {
      made_.result = node.text();
    } else {
      is_whole_ &= node.is(NodeKind::tag) || node.is(NodeKind::number) || node.kind >= NodeKind::open;
    }
  }

  const Tree& tree_;
  MoveTree made_;
  bool is_whole_ = true;
};

void append_line(std::string& out, const MoveTree& tree, MoveTree::Id first, Ply ply);

void append_remarks(std::string& out, const MoveTree& tree, std::span<const MoveTree::Remark> remarks, Ply ply) {
  for (const MoveTree::Remark& remark : remarks) {
    constexpr std::string_view openers[] = {"", "{", "\n", "("};
    constexpr std::string_view closers[] = {" ", "} ", "\n", ") "};
    out.append(openers[static_cast<int>(remark.kind)]) += remark.text;
    append_line(out, tree, remark.first, ply);
    out += closers[static_cast<int>(remark.kind)];
  }
}

void append_line(std::string& out, const MoveTree& tree, MoveTree::Id first, Ply ply) {
  for (MoveTree::Id id = first; id != MoveTree::none; id = tree.nodes[id].next, ply = ply.next()) {
    const MoveTree::Node& node = tree.nodes[id];
    append_remarks(out, tree, node.leading, ply);
    out.append(ply.text()).append(" ").append(node.move) += ' ';
    append_remarks(out, tree, node.remarks, ply);
  }
}

}  // namespace

std::optional<MoveTree> MoveTree::of(const Tree& tree) { return MoveTreeReader(tree).read(); }

std::string MoveTree::text() const {
  std::string out;
  for (const auto& [name, value] : tags) out.append("[").append(name).append(" \"").append(value).append("\"]\n");
  out += '\n';
  append_remarks(out, *this, nodes.front().remarks, first_ply);
  append_line(out, *this, nodes.front().next, first_ply);
  return out.append(result).append("\n");
}

MoveTree::Field* MoveTree::find_tag(std::string_view name) {
  const auto found =
      std::find_if(tags.rbegin(), tags.rend(), [&](const Field& tag) { return is_same_name(tag.name, name); });
  return found == tags.rend() ? nullptr : &*found;
}

}  // namespace pgncheck
