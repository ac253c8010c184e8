#include "app/editor/moves.h"

#include "app/editor/messages.h"
#include "parser/board.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"

namespace pgncheck::editor {
namespace {

// The replayed tree of the last game that starts before `place`.
std::optional<Tree> tree_before(const Analysis& analysis, const char* place) {
  std::optional<Tree> found;
  analysis.build_trees(Span::at(place), true, TreeBuilder([&](const Tree& tree) {
                         if (tree.game.span.begin < place) found = tree;
                       }));
  return found;
}

Message state_of(const chess::Position& position) {
  if (position.outcome() != Outcome::missing) return chess::ending_in_words(position, position.ending(1));
  return say::to_move(position.side_to_move(), position.in_check());
}

bool is_move_character(char byte) { return is_alphanumeric(byte) || byte == '-' || byte == '=' || byte == '@'; }

// Where a move at `place` would stand; none in a comment, a "%" line or the tags.
std::optional<LinePoint> point_at(const Analysis& analysis, const char* place) {
  const LinePoint new_game{.position = chess::Position()};
  const std::optional<Tree> tree = tree_before(analysis, place);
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

std::optional<MoveInfo> describe_move(const Analysis& analysis, const char* place) {
  const std::optional<Tree> tree = tree_before(analysis, analysis.past(place));
  if (!tree) return std::nullopt;
  const auto move = std::find_if(tree->nodes.begin(), tree->nodes.end(), [&](const TreeNode& node) {
    return node.is(NodeKind::move) && node.span.begin <= place && place < tree->with_signs(node).end;
  });
  if (move == tree->nodes.end()) return std::nullopt;
  const Span span = tree->with_signs(*move);
  const std::string name = move->ply.text() + " " + excerpt(span.text());
  const chess::Position* const after = tree->after(*move);
  const chess::Position* const position = after != nullptr ? after : tree->before(*move);
  if (position == nullptr) return MoveInfo{span, say::no_board(name)};
  return MoveInfo{span, (after != nullptr ? say::after_move : say::before_move)(name, state_of(*position)), *position};
}

std::optional<BoardView> board_at(const Analysis& analysis, const char* place) {
  const std::optional<Tree> tree = tree_before(analysis, analysis.past(place));
  if (!tree) return BoardView();
  std::vector<const TreeNode*> lines = tree->path_to(analysis.past(place) - 1);
  std::erase_if(
      lines, [&](const TreeNode* node) { return node->kind > NodeKind::variation || tree->before(*node) == nullptr; });
  if (lines.empty()) return std::nullopt;
  BoardView view{*tree->before(*lines.back())};
  for (const TreeNode& node : Children(*lines.back())) {
    if (node.span.begin > place) break;
    if (!node.is_move()) continue;
    const chess::Position* const after = node.is_in_doubt ? nullptr : tree->after(node);
    view.move = node.ply.text() + " " + excerpt(node.text());
    view.is_played = after != nullptr;
    if (after == nullptr) break;
    const std::optional<chess::Move> move = view.position.resolve(pattern_of(node.move));
    const bool is_normal = move && move->kind == MoveKind::normal;
    view.from = is_normal ? move->from : chess::no_square;
    view.to = is_normal || (move && move->kind == MoveKind::drop) ? move->to : chess::no_square;
    view.is_capture = is_normal && view.position.captures(move->piece, move->to);
    if (view.is_capture) view.captures.push_back(view.to);
    view.position = *after;
  }
  return view;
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

}  // namespace pgncheck::editor
