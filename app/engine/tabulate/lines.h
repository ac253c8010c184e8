#pragma once

#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"
#include "parser/board.h"
#include "parser/chess/fen.h"
#include "parser/nags.h"
#include "parser/tree.h"

namespace pgncheck {

// Turns a game's tree into lines of moves, in a door's own types. A Variation has `comments` and `moves`. A Move has
// `number`, `side`, `san`, `uci`, `fen`, `nags`, `comments` and `variations`.
template <class Variation, class Move>
class LineReader {
 public:
  explicit LineReader(const Tree& tree) : tree_(tree) {
    const Tag* const variant = find_tag(tree.tags, "Variant");
    is_chess960_ = variant != nullptr && chess::variant_named(variant->value.text()) == chess::Variant::chess960;
  }

  // Variations recurse, so what needs room on the stack is out of line.
  void read(const TreeNode& parent, Variation& line) const {
    std::size_t count = 0;
    for (const TreeNode& node : Children(parent)) count += node.is_move() ? 1 : 0;
    line.moves.resize(count);
    count = 0;
    for (const TreeNode& node : Children(parent)) {
      if (node.is_move()) {
        read_move(node, line.moves[count++]);
      } else if (node.is(NodeKind::variation) && !line.moves.empty()) {
        const bool replaces_next =
            count == 0 || (count < line.moves.size() && node.ply != ply_of(line.moves[count - 1]));
        read(node, line.moves[count - (replaces_next ? 0 : 1)].variations.emplace_back());
      } else {
        read_note(node, count == 0 ? nullptr : &line.moves[count - 1], line);
      }
    }
  }

 private:
  static Ply ply_of(const Move& move) { return {move.number, static_cast<Side>(move.side)}; }

  [[gnu::noinline]] void read_move(const TreeNode& node, Move& move) const {
    move.number = node.ply.number();
    move.side = static_cast<decltype(move.side)>(node.ply.side());
    if (!node.is(NodeKind::move)) {
      move.san = to_utf8(node.text());
      return;
    }
    const chess::Position* const after = node.is_in_doubt ? nullptr : tree_.after(node);
    const auto played = after != nullptr ? tree_.before(node)->resolve(pattern_of(node.move)) : std::nullopt;
    if (after != nullptr) move.fen = chess::write_fen(*after);
    if (played) {
      move.san = chess::san(*tree_.before(node), *played);
      move.uci = chess::uci(*tree_.before(node), *played, is_chess960_);
    } else {
      move.san = spell(node.move).append(sign_within(node.text()));
    }
  }

  // `move` is the last one before it.
  [[gnu::noinline]] static void read_note(const TreeNode& node, Move* move, Variation& line) {
    if (node.is(NodeKind::check) && move != nullptr && move->uci.empty() && sign_within(move->san).empty())
      move->san += node.check_sign;
    if (is_nag(node) && move != nullptr) {
      for_each_nag(node, [&](std::string_view nag, std::string_view /*glyph*/) {
        move->nags.push_back(read_count(nag.substr(1)).value_or(UINT32_MAX));
      });
    } else if (is_nag(node) || node.is(NodeKind::comment) || node.is(NodeKind::command) || node.is(NodeKind::skipped) ||
               node.is(NodeKind::variation)) {
      // What has no other place is kept as a comment.
      const Span text = node.is(NodeKind::comment) ? node.inside() : node.span;
      (move != nullptr ? move->comments : line.comments).push_back(to_utf8(trimmed(text.text())));
    }
  }

  const Tree& tree_;
  bool is_chess960_;
};

}  // namespace pgncheck
