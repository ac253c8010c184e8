#include <algorithm>
#include <optional>
#include <vector>

#include "app/engine/edit/edit.h"
#include "app/engine/edit/messages.h"
#include "app/engine/edit/revision.h"
#include "diagnostics/failure.h"
#include "lexer/tags/tag_values.h"
#include "parser/board.h"

namespace pgncheck::edit {
namespace {

using Words = std::vector<std::string>;

// Braces cannot hold a brace, but a comment that starts with ";" can.
std::string spelled_comment(const std::string& text) {
  if (std::ranges::any_of(text, [](char byte) { return byte_at(&byte) < ' ' && !is_blank(byte); }))
    throw Refusal(msg::edit_has_control());
  if (text.find_first_of("{}") == std::string::npos) return "{" + text + "}";
  if (std::ranges::any_of(text, is_line_break)) throw Refusal(msg::edit_has_brace_and_break());
  return "; " + text;
}

const char* start_of_moves(const Revision& revision, const TreeNode& line) {
  for (const TreeNode& node : Children(line)) {
    if (node.is_move() || node.is(NodeKind::number) || node.is(NodeKind::variation)) return node.span.begin;
  }
  return revision.end_of(line);
}

// After a comment or a variation, the export format numbers Black's move too.
void number_reply(Revision& revision, Path move) {
  const Outline::Line& line = revision.line_at(move.first(move.size() - 1));
  if (move.back() + 1 >= line.moves.size() || !revision.is_numbered()) return;
  const TreeNode& reply = *line.moves[move.back() + 1].node;
  if (reply.ply.is_white()) return;
  for (const TreeNode* node = line.moves[move.back()].node; node < &reply; node = node->next_sibling()) {
    if (node->is(NodeKind::number)) return;
  }
  const Span written = revision.tree().with_signs(reply);
  revision.patch().replace(written, {reply.ply.text() + " " + std::string(written.text())});
}

// Moves that were given as words, played one after another.
class NewMoves {
 public:
  // `position` is null where the game is not replayed.
  NewMoves(const Revision& revision, const chess::Position* position, Ply ply, bool starts_anew,
           std::span<const std::string> moves)
      : language_(*revision.tree().game.language) {
    if (moves.empty()) return;
    if (position == nullptr) throw Refusal(msg::edit_has_no_board());
    position_ = *position;
    const bool is_numbered = revision.is_numbered();
    for (const std::string& typed : moves) {
      const std::string san = play(typed, ply);
      const bool has_number = is_numbered && (ply.is_white() || (starts_anew && words.empty()));
      words.push_back(has_number ? ply.text() + " " + san : san);
      outlined.push_back({.text = san.substr(0, san.find_first_of("+#"))});
      ply = ply.next();
    }
  }

  Words words;
  std::vector<Outline::Move> outlined;

 private:
  std::string play(std::string_view typed, Ply ply) {
    const Text text(trimmed(typed));
    const std::optional<ReadMove> read = read_move(text, text.begin(), {.drops = true, .king_promotion = true});
    const std::string_view sign = read ? Span{read->end, text.end()}.text() : "";
    if (!read || !(sign.empty() || sign == "+" || sign == "#")) throw Refusal(msg::edit_has_no_move(excerpt(typed)));
    const chess::MovePattern pattern = pattern_of(read->spelling);
    const std::optional<chess::Move> meant = position_.resolve(pattern);
    if (!meant)
      throw Refusal(msg::edit_is_unplayable(ply.text(), excerpt(typed), chess::explain(position_, pattern).reason));
    const chess::Position before = position_;
    const chess::Played played = position_.play(pattern);
    if ((pattern.capture && !played.capture) || played.belies(sign.empty() ? '\0' : sign.front()))
      throw Refusal(msg::edit_has_false_sign(ply.text(), excerpt(typed), chess::san(before, *meant)));
    return chess::san(before, *meant, letters_of(language_));
  }

  const Language& language_;
  chess::Position position_;
};

NewMoves moves_after(const Revision& revision, const Outline::Line& line, std::size_t kept,
                     std::span<const std::string> moves) {
  const Tree& tree = revision.tree();
  if (kept > 0) {
    const Outline::Move& last = line.moves[kept - 1];
    const Ply ply = kept < line.moves.size() ? line.moves[kept].node->ply : last.node->ply.next();
    return {revision, last.node->is_in_doubt ? nullptr : tree.after(*last.node), ply,
            !last.comments.empty() || !last.variations.empty(), moves};
  }
  if (line.node != &tree.root()) return {revision, tree.before(*line.node), line.node->ply, true, moves};
  const std::optional<Board> board = Board::at_start(tree.tags);
  const chess::Position* const start = board ? &board->position() : nullptr;
  return {revision, start, start != nullptr ? Ply(start->move_number(), start->side_to_move()) : Ply(), true, moves};
}

// With their numbers, and a variation that stands before the first of them.
void cut_moves(Revision& revision, const Outline::Line& line, std::size_t kept) {
  const Outline::Move& first = line.moves[kept];
  for (const TreeNode& node : Children(*line.node)) {
    if (node.is(NodeKind::result) || node.is(NodeKind::close)) break;
    const bool is_its_own =
        node.is(NodeKind::number) || std::ranges::count(first.variations, &node, &Outline::Line::node) > 0;
    const bool goes = &node >= first.node || (is_its_own && (kept == 0 || &node > line.moves[kept - 1].node));
    if (goes && !node.is(NodeKind::escape_line) && !node.span.empty()) revision.patch().remove(node.span);
  }
}

std::vector<Outline::Comment>& last_comments(Outline::Line& line) {
  return line.moves.empty() ? line.comments : line.moves.back().comments;
}

// What stands after the result stays there, and so goes to the move that is then the last.
std::vector<Outline::Comment> take_closing_comments(const Revision& revision, Outline::Line& line) {
  const TreeNode* const result = line.node == &revision.tree().root() ? revision.result() : nullptr;
  std::vector<Outline::Comment>& all = last_comments(line);
  const auto first =
      std::ranges::find_if(all, [&](const Outline::Comment& each) { return result != nullptr && each.node > result; });
  std::vector<Outline::Comment> taken(first, all.end());
  all.erase(first, all.end());
  return taken;
}

std::string with_moves(Revision& revision, Outline::Line& line, std::size_t kept, std::span<const std::string> moves) {
  const std::size_t before = line.moves.size();
  const std::vector<Outline::Comment> closing = take_closing_comments(revision, line);
  const NewMoves added = moves_after(revision, line, kept, moves);
  if (kept < before) cut_moves(revision, line, kept);
  if (!moves.empty()) revision.patch().insert(revision.end_of(*line.node), added.words);
  line.moves.resize(kept);
  line.moves.insert(line.moves.end(), added.outlined.begin(), added.outlined.end());
  last_comments(line).insert(last_comments(line).end(), closing.begin(), closing.end());

  const Tag* const count = line.node == &revision.tree().root() ? find_tag(revision.tree().tags, "PlyCount") : nullptr;
  if (count != nullptr && count->value.text() == std::to_string(before))
    revision.set_tag(count->name.text(), std::to_string(line.moves.size()));
  return revision.finish();
}

}  // namespace

std::string set_comments(const Subject& game, Path path, std::span<const std::string> comments) {
  Revision revision(game, false);
  Outline::Move* const move = path.size() % 2 != 0 ? &revision.move_at(path) : nullptr;
  std::vector<Outline::Comment>& old = move != nullptr ? move->comments : revision.line_at(path).comments;
  std::vector<Outline::Comment> wanted;
  for (const std::string& text : comments) wanted.push_back({to_utf8(trimmed(text))});

  // Those at either end that stay the same are not written anew.
  const auto [old_begin, new_begin] = std::mismatch(old.begin(), old.end(), wanted.begin(), wanted.end());
  const auto [old_end, new_end] =
      std::mismatch(old.rbegin(), std::reverse_iterator(old_begin), wanted.rbegin(), std::reverse_iterator(new_begin));
  for (auto each = old_begin; each != old_end.base(); ++each) revision.patch().remove(each->node->span);
  Words words;
  for (auto each = new_begin; each != new_end.base(); ++each) words.push_back(spelled_comment(each->text));

  const char* place =
      move != nullptr ? move->last_sign->span.end : start_of_moves(revision, *revision.line_at(path).node);
  if (old_begin != old.begin()) place = std::max(place, revision.place_after(*std::prev(old_begin)->node));
  if (old_end != old.rbegin()) place = old_end.base()->node->span.begin;
  if (!words.empty()) revision.patch().insert(place, words);
  if (!words.empty() && move != nullptr) number_reply(revision, path);
  old = std::move(wanted);
  return revision.finish();
}

std::string set_nags(const Subject& game, Path move, std::span<const unsigned> nags) {
  constexpr unsigned largest_nag = 255;
  Revision revision(game, false);
  Outline::Move& old = revision.move_at(move);
  const bool only_adds = old.nags.size() <= nags.size() && std::ranges::equal(old.nags, nags.first(old.nags.size()));
  const char* place = old.last_sign->span.end;
  for (const TreeNode* const node : old.nag_nodes) {
    if (only_adds) {
      place = std::max(place, node->span.end);
    } else {
      // "!+" holds a check sign too.
      revision.patch().replace(node->span,
                               node->is(NodeKind::check) ? Words{std::string(1, node->check_sign)} : Words());
    }
  }
  Words words;
  for (const unsigned nag : nags.subspan(only_adds ? old.nags.size() : 0)) {
    if (nag > largest_nag) throw Refusal(msg::edit_has_bad_nag(nag));
    words.push_back("$" + std::to_string(nag));
  }
  if (!words.empty()) revision.patch().insert(place, words);
  old.nags.assign(nags.begin(), nags.end());
  return revision.finish();
}

std::string add_moves(const Subject& game, Path line, std::span<const std::string> moves) {
  Revision revision(game, true);
  Outline::Line& old = revision.line_at(line);
  return with_moves(revision, old, old.moves.size(), moves);
}

std::string replace_moves(const Subject& game, Path first, std::span<const std::string> moves) {
  Revision revision(game, !moves.empty());
  revision.move_at(first);
  const Path line = first.first(first.size() - 1);
  if (moves.empty() && first.back() == 0 && !line.empty()) return remove_variation(game, line);
  return with_moves(revision, revision.line_at(line), first.back(), moves);
}

std::string add_variation(const Subject& game, Path move, std::span<const std::string> moves) {
  Revision revision(game, true);
  Outline::Move& old = revision.move_at(move);
  if (moves.empty()) throw Refusal(msg::edit_has_empty_variation());
  NewMoves added(revision, old.node->is_in_doubt ? nullptr : revision.tree().before(*old.node), old.node->ply, true,
                 moves);
  added.words.front().insert(0, "(");
  added.words.back() += ')';

  const TreeNode* last = old.last_sign;
  const TreeNode* const result = revision.result();
  for (const Outline::Comment& each : old.comments) {
    if (result == nullptr || each.node < result) last = std::max(last, each.node);
  }
  for (const Outline::Line& each : old.variations) last = std::max(last, each.node);
  revision.patch().insert(revision.place_after(*last), added.words);
  number_reply(revision, move);
  old.variations.push_back({.moves = added.outlined});
  return revision.finish();
}

std::string remove_variation(const Subject& game, Path variation) {
  Revision revision(game, false);
  if (variation.empty()) throw Refusal(msg::edit_has_no_place());
  revision.patch().remove(revision.line_at(variation).node->span);
  std::vector<Outline::Line>& all = revision.move_at(variation.first(variation.size() - 1)).variations;
  all.erase(all.begin() + static_cast<std::ptrdiff_t>(variation.back()));
  return revision.finish();
}

}  // namespace pgncheck::edit
