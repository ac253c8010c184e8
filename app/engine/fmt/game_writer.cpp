#include "app/engine/fmt/game_writer.h"

#include <utility>

#include "app/engine/fmt/notation.h"
#include "app/engine/fmt/tag_writer.h"
#include "app/engine/meaning/meaning.h"
#include "app/engine/rewrite/edits.h"
#include "lexer/fences.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// In Big5 and Shift-JIS a brace may be the second half of a character.
bool may_hide_brace(std::string_view text) {
  const auto is_pair = [](char one, char next) { return byte_at(&one) >= 0x80 && (next == '{' || next == '}'); };
  return (text.find('{') != std::string_view::npos || text.find('}') != std::string_view::npos) &&
         std::ranges::adjacent_find(text, is_pair) != text.end() && to_utf8(text) != text;
}

std::string with_line_feeds(std::string_view text) {
  std::string made;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") made += text[at] == '\r' ? '\n' : text[at];
  }
  return made;
}

// After a FEN, the first number need not follow from the moves before it.
bool leaps_at_first_number(const TreeNode& line) {
  const TreeNode* last_move = nullptr;
  for (const TreeNode& node : Children(line)) {
    if (node.is(NodeKind::number)) return last_move != nullptr && node.ply.number() != last_move->ply.next().number();
    if (node.is_move()) last_move = &node;
  }
  return false;
}

bool may_mention_capture(std::string_view text) {
  for (std::size_t at = 0; at + 2 < text.size(); ++at) {
    if (text[at] == 'x' && is_file(text[at + 1]) && is_rank(text[at + 2])) return true;
  }
  return false;
}

}  // namespace

// Comments outside the moves go among them, where every program looks for them. So the result comes last of all.
std::string GameWriter::write(const Text& text, const Tree& tree, std::span<const Diagnostic> diagnostics,
                              Caution caution, const TagChanges& changes) {
  caution_ = caution;
  tree_ = &tree;
  doubts_ = {diagnostics};
  language_ = format_.written_for.finds_language ? tree.game.language : format_.written_for.language;
  escape_lines_.clear();
  layout_.clear();
  moves_.emplace(tree, doubts_, format_, trusts_board_, *language_, layout_);
  write_line(tree.root(), true);

  const auto result = std::find_if(tree.nodes.rbegin(), tree.nodes.rend(),
                                   [](const TreeNode& node) { return node.is(NodeKind::result); });
  const Outcome outcome = tree.game.outcome;
  const bool is_default = is_forfeit(result->text());
  if (is_default && outcome != Outcome::double_forfeit && !format_.strip_comments) layout_.add_comment("forfeit");
  // Unless its tag says so too, "0-0" would be read as castling.
  const Tag* const said = find_tag(tree.tags, "Result");
  const bool keeps_dashes = is_default || (said != nullptr && said->value.text() != "0-0");
  layout_.add(outcome == Outcome::double_forfeit && keeps_dashes ? "-:-" : outcome_text(outcome));
  return with_tags(text, tree.tags, outcome, changes);
}

std::string GameWriter::write(const Text& text, const PlainGame& game, const TagChanges& changes) {
  doubts_ = {};
  escape_lines_.clear();
  layout_.clear();
  game.write_movetext(layout_);
  return with_tags(text, game.tags(), game.outcome(), changes);
}

std::string GameWriter::with_tags(const Text& text, std::span<const Tag> tags, Outcome outcome,
                                  const TagChanges& changes) {
  out_.clear();
  append_export_tags(out_ << escape_lines_, text, tags, outcome, doubts_, changes);
  out_ << "\n" << layout_.text() << "\n\n";
  return format_.crlf ? with_crlf(out_.text()) : std::string(out_.text());
}

// Other programs refuse a variation without a move, so what such a one holds is written in the line around it.
void GameWriter::write_line(const TreeNode& line, bool has_moves) {
  LineState state{
      .keeps_numbers = has_doubtful_numbers(line), .has_moves = has_moves, .unwritten_signs = &line + 1, .last = &line};
  for (const TreeNode& node : Children(line)) {
    switch (node.kind) {
      case NodeKind::number: write_number(node, state); break;
      case NodeKind::move:
      case NodeKind::garbled_move: write_move(node, line, state); break;
      case NodeKind::variation: write_variation(node, state); break;
      case NodeKind::comment: write_comment(node, state); break;
      case NodeKind::skipped: write_skipped(node, line, state); break;
      case NodeKind::escape_line: write_escape_line(node.text(), node); break;
      case NodeKind::command:
        if (!format_.strip_clocks || !is_clock(node.text())) write_prose(node.text(), state);
        break;
      case NodeKind::punctuation:
        if (doubts_.has_guess(node)) layout_.add_words(node.text());
        break;
      default: break;
    }
  }
  for (const TreeNode* node = state.unwritten_signs; node < line.next_sibling(); node = node->next_sibling()) {
    if (has_moves) {
      moves_->write_nags(*node);
    } else if (is_nag(*node) && !format_.strip_nags) {
      write_prose(node->text(), state);
    }
  }
}

void GameWriter::write_number(const TreeNode& number, LineState& state) {
  if (!state.has_moves) return write_prose(number.text(), state);
  if (state.unwritten_signs == &number) ++state.unwritten_signs;
  state.follows_number = !state.keeps_numbers;
  if (!state.keeps_numbers) return;
  layout_.add(Span{number.span.begin, std::find_if_not(number.span.begin, number.span.end, is_digit)}.text());
  layout_.extend(number.dots > 1 ? "..." : number.dots == 1 ? "." : "");
}

// Other programs want a NAG straight after its move. One before a number is for the move before, if there is one.
void GameWriter::write_move(const TreeNode& move, const TreeNode& line, LineState& state) {
  if (!state.keeps_numbers && move.ply != state.needs_no_number) layout_.add_number(move.ply);
  state.needs_no_number = move.ply.is_white() ? std::optional(move.ply.next()) : std::nullopt;
  state.follows_number = false;
  state.last = &move;
  const TreeNode* end = &move + 1;
  while (end < line.next_sibling() && !end->is_move() && !end->is(NodeKind::number)) end = end->next_sibling();
  moves_->write(move, std::exchange(state.unwritten_signs, end), end);
}

void GameWriter::write_variation(const TreeNode& variation, LineState& state) {
  if (format_.strip_variations) return;
  const std::size_t words = layout_.text().size();
  // Between a number and its move, a variation replaces the coming move. Only the number shows that.
  const bool has_any_move =
      std::any_of(&variation, variation.next_sibling(), [](const TreeNode& node) { return node.is_move(); });
  if (has_any_move && std::exchange(state.follows_number, false)) layout_.add_number(variation.ply);
  if (caution_ == Caution::whole_variations && !doubts_.at(variation.span).empty()) {
    layout_.add_line(with_line_feeds(variation.text()));
    return state.needs_no_number.reset();
  }
  const bool has_moves = holds_move(variation);
  if (has_moves) layout_.open_variation();
  write_line(variation, has_moves);
  if (has_moves) layout_.close_variation();
  if (layout_.text().size() != words) state.needs_no_number.reset();
}

void GameWriter::write_comment(const TreeNode& comment, LineState& state) {
  if (stays_bare(comment)) return layout_.add_words(comment.text());
  std::vector<Fix> edits;
  for (const TreeNode& word : Children(comment)) {
    if (word.is(NodeKind::command) && format_.strip_clocks && is_clock(word.text()))
      edits.push_back({word.span, " ", true});
  }
  if (language_ != tree_->game.language || format_.notation != Notation::as_usual) {
    const TreeNode& last = *state.last;
    const CommentPlace place = last.is_move() ? CommentPlace{last.ply.next(), tree_->before(last), tree_->after(last)}
                                              : CommentPlace{last.ply, nullptr, tree_->before(last)};
    respell_mentions(comment, place, *language_, format_.notation, edits);
  }
  const std::string_view inside = comment.inside().text();
  const bool keeps_brackets = may_hide_brace(inside) || (caution_ != Caution::none && comment.text().rfind('{') != 0);
  if (keeps_brackets && !format_.strip_comments) {
    const std::string text = edited(comment.span, std::move(edits));
    text.starts_with(';') ? layout_.add_line(text) : layout_.add_words(text);
    return state.needs_no_number.reset();
  }
  if (edits.empty()) return write_prose(inside, state);
  const std::string text = edited(comment.inside(), std::move(edits));
  if (!std::all_of(text.begin(), text.end(), is_blank)) write_prose(text, state);
}

void GameWriter::write_prose(std::string_view text, LineState& state) {
  if (format_.strip_comments) return;
  layout_.add_comment(text);
  state.needs_no_number.reset();
}

// A title, or prose in a variation. The captures that a title mentions do not count, and in a comment they would.
void GameWriter::write_skipped(const TreeNode& skipped, const TreeNode& line, LineState& state) {
  if (line.is(NodeKind::variation) && stays_bare(skipped)) return layout_.add_words(skipped.text());
  if (format_.strip_comments || is_nag(skipped)) return;
  std::string text(skipped.text());
  if (!may_mention_capture(text) && !may_hide_brace(text)) return write_prose(text, state);
  std::ranges::replace_if(text, is_line_break, ' ');
  write_escape_line("% " + text, skipped);
}

void GameWriter::write_escape_line(std::string_view text, const TreeNode& node) {
  if (trimmed(text) == written_fence) return;
  if (layout_.text().empty() && node.span.begin < tree_->game.start) {
    escape_lines_.append(text) += '\n';
  } else {
    layout_.add_line(text);
  }
}

// Words in a variation that recovery passed over, or read as a comment, and that are to stay as they are.
bool GameWriter::stays_bare(const TreeNode& node) const {
  const bool is_bare =
      node.is(NodeKind::comment) ? !node.is_closed() && *node.span.begin != ';' : node.is(NodeKind::skipped);
  if (!is_bare || is_nag(node)) return false;
  return caution_ != Caution::none ||
         (resembles_move(node.text()) && std::none_of(node.span.begin, node.span.end, is_blank));
}

bool GameWriter::holds_move(const TreeNode& line) const {
  for (const TreeNode& node : Children(line)) {
    if (node.is_move() || stays_bare(node)) return true;
  }
  return false;
}

// Where the numbers or the count of moves may be wrong, a number that we wrote would be a guess.
bool GameWriter::has_doubtful_numbers(const TreeNode& line) const {
  if (leaps_at_first_number(line)) return true;
  if (doubts_.diagnostics.empty()) return false;
  const char* from = line.span.begin;
  for (const TreeNode& node : Children(line)) {
    const bool is_mistyped = node.is(NodeKind::garbled_move) || (line.is(NodeKind::variation) && stays_bare(node));
    const bool may_say_otherwise = node.is(NodeKind::number) || node.is(NodeKind::punctuation);
    const char* const to = node.is_leaf() ? node.span.end : node.span.begin;
    if (is_mistyped || (may_say_otherwise && doubts_.has_guess(node)) ||
        doubts_.has(Code::variation_number, {from, to}))
      return true;
    from = node.span.end;
  }
  return false;
}

}  // namespace pgncheck
