#include "app/engine/fmt/move_writer.h"

#include <utility>

#include "app/engine/fmt/notation.h"
#include "app/engine/fmt/tag_edits.h"
#include "parser/board.h"
#include "parser/chess/variant.h"

namespace pgncheck {

void MoveWriter::write(const TreeNode& move, const TreeNode* first, const TreeNode* end) {
  write_spelling(move);
  bool is_bare = move.flaw == Code::none && !trusts_board_;
  for (const TreeNode* node = first; node < end; node = node->next_sibling())
    is_bare &= node == &move || !node->is_leaf();
  if (!is_bare) write_signs(move, first, end);
}

[[gnu::noinline]] void MoveWriter::write_signs(const TreeNode& move, const TreeNode* first, const TreeNode* end) {
  const TreeNode* as_written = &move;  // up to this sign
  for (const TreeNode* sign = &move + 1; sign < end && (sign->is_sign() || sign->is(NodeKind::nag)); ++sign) {
    if (sign->flaw != Code::none && is_doubtful(*sign, move)) as_written = sign;
  }
  // The core language has no NAGs.
  const bool keeps_glyphs = format_.keep_glyphs || format_.written_for.dialect == Dialect::simple;
  may_add_glyph_ = keeps_glyphs && as_written == &move && move.is(NodeKind::move);
  if (as_written == &move) {
    write_check_sign(move, end);
  } else {
    const char* const gap = std::find_if(move.span.end, as_written->span.end, is_blank);
    layout_.extend(Span{move.span.end, gap}.text());
    layout_.add_words(Span{gap, as_written->span.end}.text());
  }
  for (const TreeNode* node = first; node < end; node = node->next_sibling()) {
    if (node < &move || node > as_written) write_nags(*node);
  }
}

void MoveWriter::write_nags(const TreeNode& node) {
  if (format_.strip_nags || !is_nag(node)) return;
  // Before a pawn's move, the "N" of a novelty would be a knight.
  if (format_.keep_glyphs && node.flaw == Code::evaluation_sign && node.text() != "N") {
    may_add_glyph_ = false;
    return layout_.add(node.text());
  }
  for_each_nag(node, [&](std::string_view nag, std::string_view glyph) {
    std::exchange(may_add_glyph_, false) && !glyph.empty() ? layout_.extend(glyph) : layout_.add(nag);
  });
}

const chess::Position* MoveWriter::known_after(const TreeNode& move) const {
  return move.is_in_doubt || move.move.kind == MoveKind::null ? nullptr : tree_.after(move);
}

// A board tells what "++" means, and whether the "+" of "+-" or "+=" is a check too.
bool MoveWriter::is_doubtful(const TreeNode& sign, const TreeNode& move) const {
  if (sign.text().find_first_of("!?") != std::string_view::npos || !doubts_.has_guess(sign)) return false;
  const chess::Position* const after = known_after(move);
  if (after == nullptr || *sign.span.begin != '+') return true;
  return sign.is(NodeKind::check) ? !after->in_check() : after->in_check() && sign.text().ends_with('=');
}

// A false "x" stays, and without a trusted board so does a missing one.
void MoveWriter::write_spelling(const TreeNode& move) {
  const bool is_plain = move.flaw == Code::none && !is_misspelled(move) && move.move.head.piece != Piece::pawn;
  if (!move.is(NodeKind::move)) return layout_.add(move.text());
  if (is_plain && &language_ == tree_.game.language && !trusts_board_ && move.move.kind != MoveKind::null &&
      format_.notation != Notation::figurine)
    return layout_.add_move(move.text());
  const std::string text = respelled(move);
  layout_.add(format_.notation == Notation::figurine ? with_figurines(text, language_) : text);
}

std::string MoveWriter::respelled(const TreeNode& move) const {
  const bool is_as_wanted =
      format_.notation == Notation::figurine && move.flaw == Code::figurine && !move.move.names_its_square();
  if (known_after(move) == nullptr || !(trusts_board_ || (is_misspelled(move) && !is_as_wanted)))
    return spell(move.move, language_);
  const chess::Position& before = *tree_.before(move);
  const std::optional<chess::Move> meant = before.resolve(pattern_of(move.move));
  if (meant && format_.notation == Notation::uci)
    return chess::uci(before, *meant, variant_of(tree_.tags) == chess::Variant::chess960);
  const chess::MovePattern san = meant ? before.canonical_pattern(*meant) : chess::MovePattern();
  if (!meant || !(san.capture == move.move.head.captures || (san.capture && trusts_board_)))
    return spell(move.move, language_);
  return names_origins(format_.notation) ? spell_with_origin(before, *meant, san.capture, language_, format_.notation)
                                         : chess::spell(san, letters_of(language_));
}

// So does a false check sign.
void MoveWriter::write_check_sign(const TreeNode& move, const TreeNode* end) {
  if (!move.is(NodeKind::move) || (format_.notation == Notation::uci && known_after(move) != nullptr)) return;
  char sign = move.flaw == Code::none || sign_within(move.text()).empty() ? '\0' : sign_within(move.text()).front();
  bool asks_board = trusts_board_;
  for (const TreeNode* node = &move + 1; node < end && (node->is_sign() || node->is(NodeKind::nag)); ++node) {
    if (node->is(NodeKind::check)) sign = node->check_sign;
    asks_board |= node->flaw != Code::none && *node->span.begin == '+' && doubts_.has_guess(*node);
  }
  const chess::Position* const after = asks_board ? known_after(move) : nullptr;
  if (const char right = after != nullptr ? after->effect().sign() : '\0'; right != '\0' && sign != '#') sign = right;
  if (sign != '\0') layout_.extend({&sign, 1});
}

}  // namespace pgncheck
