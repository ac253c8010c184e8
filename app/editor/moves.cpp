#include "app/editor/moves.h"

#include "app/editor/messages.h"
#include "app/engine/rewrite/edits.h"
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

// The one man that a move which cannot be played may mean, if there is just one.
chess::Square square_meant(const chess::Position& position, const chess::MovePattern& pattern) {
  const Side side = position.side_to_move();
  const Piece piece = position.piece_meant(pattern);
  if (piece == Piece::none) return pattern.from_square();
  chess::Bitboard men = position.pieces(side, piece);
  if (pattern.from_file != chess::no_file) {
    men &= chess::file_squares(pattern.from_file);
  } else if (piece == Piece::pawn && !pattern.capture) {
    men &= chess::file_squares(chess::file_of(pattern.to));
  }
  if (pattern.from_rank != chess::no_rank) men &= chess::rank_squares(pattern.from_rank);
  if (chess::several(men)) men &= position.attackers(side, pattern.to, men);
  return men == 0 || chess::several(men) ? chess::no_square : chess::first(men);
}

void find_squares(BoardView& view, const TreeNode& node) {
  view.from = view.to = chess::no_square;
  view.is_capture = false;
  if (!node.is(NodeKind::move) || node.move.kind == MoveKind::unread) return;
  const chess::Position& position = view.before;
  const chess::MovePattern pattern = pattern_of(node.move);
  const std::optional<chess::Move> move = position.resolve(pattern);
  const MoveKind kind = move ? move->kind : pattern.kind;
  const Side side = position.side_to_move();
  if (kind == MoveKind::short_castle || kind == MoveKind::long_castle) {
    view.from = position.king(side);
    view.to = chess::square_at(kind == MoveKind::short_castle ? 6 : 2, chess::own_rank(side, 0));
  } else if (kind != MoveKind::null) {
    view.to = move ? move->to : pattern.to;
    if (kind == MoveKind::normal) view.from = move ? move->from : square_meant(position, pattern);
    view.is_capture = view.is_played && move && kind == MoveKind::normal && position.captures(move->piece, move->to);
  }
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
    view.span = tree->with_signs(node);
    view.is_played = after != nullptr;
    view.before = view.position;
    find_squares(view, node);
    if (after == nullptr) break;
    if (view.is_capture) view.captures.push_back(view.to);
    view.position = *after;
  }
  return view;
}

std::optional<BoardView> board_after_fixes(const Analysis& analysis, const std::vector<Fix>& fixes) {
  const Fix& first = *std::ranges::min_element(fixes, {}, [](const Fix& fix) { return fix.span.begin; });
  Span games{analysis.text().end(), first.span.begin};
  for (const CheckedSpan& part : analysis.checked()) {
    if (std::ranges::any_of(fixes, [&](const Fix& fix) { return touch(fix.span, part.span); }))
      games = {std::min(games.begin, part.span.begin), part.span.end};
  }
  ParseOptions options = analysis.options();
  options.finds_repairs = false;
  Analysis mended(options);
  mended.update(edited(games, fixes));
  const char* const begin = mended.text().begin() + (first.span.begin - games.begin);
  // The new text may start with white space or a number.
  const char* word = begin;
  while (word < begin + first.text.size() && !is_letter(*word)) ++word;
  std::optional<BoardView> view = board_at(mended, word);
  if (!view || !view->is_played || view->span.end < word) return std::nullopt;
  view->span = first.span;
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
