#include "app/engine/tabulate/moves.h"

#include "lexer/tags/tag_values.h"
#include "parser/board.h"
#include "parser/nags.h"

namespace pgncheck {

const Tree& tree_of(const Window& window, const Game& game, bool is_replayed, TreeBuilder& builder) {
  const ParseOptions options{
      .reading = window.batch.reading, .legal = is_replayed, .finds_repairs = false, .keep_lists = false};
  Batch again;
  builder.begin_game(game.span.begin);
  // A game that is too large to read has an empty tree.
  if (!window.is_passed_over) parse_again(window.text, {&game, 1}, options, again, builder);
  return builder.tree();
}

MoveWords::MoveWords(const Tree& tree) : tree_(tree) {
  const Tag* const variant = find_tag(tree.tags, "Variant");
  is_chess960_ = variant != nullptr && chess::variant_named(variant->value.text()) == chess::Variant::chess960;
}

void MoveWords::read(const TreeNode& move) {
  const chess::Position* const after = move.is_in_doubt ? nullptr : tree_.after(move);
  fen = after == nullptr ? "" : fens_.write(*after);
  const chess::Position* const before = tree_.before(move);
  if (const auto played = after != nullptr ? before->resolve(pattern_of(move.move)) : std::nullopt) {
    san = chess::spell(before->canonical_pattern(*played));
    if (const char sign = after->effect().sign()) san += sign;
    uci = chess::uci(*before, *played, is_chess960_);
    return;
  }
  uci.clear();
  san = move.is(NodeKind::move) ? spell(move.move).append(sign_within(move.text())) : to_utf8(move.text());
  for (const TreeNode* sign = &move + 1; sign != tree_.root().next_sibling() && sign->is_sign(); ++sign) {
    if (sign->is(NodeKind::check) && sign_within(san).empty()) san += sign->check_sign;
  }
}

NoteRole role_of(const TreeNode& node) {
  if (is_nag(node)) return NoteRole::nags;
  return node.is(NodeKind::comment) || node.is(NodeKind::command) || node.is(NodeKind::skipped) ? NoteRole::comment
                                                                                                : NoteRole::none;
}

std::string_view comment_text(const TreeNode& node) {
  return trimmed((node.is(NodeKind::comment) ? node.inside() : node.span).text());
}

void append_nags(std::vector<unsigned>& nags, const TreeNode& node) {
  for_each_nag(node, [&](std::string_view nag, std::string_view /*glyph*/) {
    nags.push_back(read_count(nag.substr(1)).value_or(UINT32_MAX));
  });
}

void for_each_main_move(const Tree& tree, const std::function<void(const MoveRow&)>& take) {
  MoveWords words(tree);
  MoveRow row{.words = words};
  std::vector<unsigned> nags;
  const auto finish_row = [&] {
    for (const unsigned nag : nags) row.nags.append(" ").append(std::to_string(nag));
    if (row.ply > 0) take(row);
    row.commands = {};
    row.nags.clear();
    row.comment.clear();
    nags.clear();
  };
  for (const TreeNode& node : Children(tree.root())) {
    if (node.is_move()) {
      finish_row();
      ++row.ply;
      row.place = node.ply;
      words.read(node);
    } else if (const NoteRole role = role_of(node); role != NoteRole::none) {
      role == NoteRole::nags ? append_nags(nags, node) : row.commands.read(comment_text(node), &row.comment);
    }
  }
  finish_row();
}

}  // namespace pgncheck
