#include "app/cli/lsp/moves.h"

#include <fmt/format.h>

#include "parser/board.h"
#include "parser/chess/fen.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"

namespace pgncheck::lsp {
namespace {

std::string state_of(const chess::Position& position) {
  const Side side = position.side_to_move();
  if (position.is_checkmate()) return tr("%1{White|Black} is mated", side);
  if (position.is_stalemate()) return tr("%1{White|Black} is stalemated", side);
  return tr("%1{White|Black} to move%2{|, in check}", side, position.in_check());
}

bool is_move_character(char byte) { return is_alphanumeric(byte) || byte == '-' || byte == '='; }

// Where a move at `place` would stand; none in a comment, a "%" line or the tags.
std::optional<LinePoint> point_at(const Analysis& analysis, const char* place) {
  const LinePoint new_game{.position = chess::Position()};
  const std::optional<Tree> tree = game_before(analysis, place);
  if (!tree) return new_game;
  const TreeNode& line = *tree->path_to(place).back();
  if (!line.is(NodeKind::game) && !line.is(NodeKind::variation)) return std::nullopt;
  if (!tree->tags.empty() && place <= tree->tags.back().whole.end) return std::nullopt;
  for (const TreeNode& node : tree->nodes) {
    if (node.span.begin >= place) break;
    // A comment that is being typed has no end yet.
    if (node.is(NodeKind::comment) && !node.is_closed() && is_bracket(*node.span.begin)) return std::nullopt;
    if (node.is(NodeKind::result)) return new_game;
  }
  return point_in(*tree, line, place);
}

}  // namespace

std::optional<Tree> game_before(const Analysis& analysis, const char* place) {
  std::optional<Tree> found;
  TreeBuilder builder([&](const Tree& tree) {
    if (tree.game.span.begin < place) found = tree;
  });
  ParseOptions options = analysis.options();
  options.legal = true;
  options.finds_repairs = false;
  Batch batch;
  parse(analysis.text(), analysis.stretch_at(place), options, batch, builder);
  return found;
}

std::optional<MoveInfo> describe_move(const Analysis& analysis, const char* place) {
  const std::optional<Tree> tree = game_before(analysis, std::min(place + 1, analysis.text().end()));
  if (!tree) return std::nullopt;
  const auto move = std::find_if(tree->nodes.begin(), tree->nodes.end(), [&](const TreeNode& node) {
    return node.is(NodeKind::move) && node.span.begin <= place && place < tree->with_signs(node).end;
  });
  if (move == tree->nodes.end()) return std::nullopt;
  const Span span = tree->with_signs(*move);
  const std::string name = move->ply.text() + " " + excerpt(span.text());
  const chess::Position* const after = tree->after(*move);
  const chess::Position* const position = after != nullptr ? after : tree->before(*move);
  if (position == nullptr)
    return MoveInfo{span, tr("%1: no board, since the game cannot be replayed as far as this", name)};
  return MoveInfo{.span = span,
                  .title = after != nullptr ? tr("After %1: %2", name, state_of(*position))
                                            : tr("Before %1, which cannot be played: %2", name, state_of(*position)),
                  .board = chess::draw_board(*position),
                  .fen = chess::write_fen(*position)};
}

MoveChoices complete_move(const Analysis& analysis, const char* place) {
  const Text& text = analysis.text();
  MoveChoices choices{.typed = Span::at(place)};
  const char*& word = choices.typed.begin;
  while (word > text.start() && is_move_character(word[-1])) --word;
  if (word < text.start() || (word < place && !is_letter(*word))) return choices;
  const std::optional<LinePoint> point = point_at(analysis, word);
  if (!point || !point->position) return choices;

  const chess::PieceLetters letters =
      letters_of(point->has_moves ? *point->language : *analysis.options().reading.language);
  for (const chess::Move legal : chess::legal_moves(*point->position))
    choices.moves.push_back(chess::san(*point->position, legal, letters));
  std::sort(choices.moves.begin(), choices.moves.end());
  choices.number = point->next.text();
  choices.needs_number =
      !point->next_has_number && (!point->has_moves || (point->next.is_white() && point->has_numbers));
  return choices;
}

}  // namespace pgncheck::lsp
