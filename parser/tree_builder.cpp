#include "parser/tree_builder.h"

#include <utility>

#include "parser/board.h"

namespace pgncheck {
namespace {

constexpr TokenSet opening_brackets = {TokenKind::open_brace, TokenKind::open_paren, TokenKind::semicolon};
constexpr TokenSet closing_brackets = {TokenKind::close_brace, TokenKind::close_paren, TokenKind::line_end};

}  // namespace

inline TreeNode& TreeBuilder::add(NodeKind kind, Span span) {
  TreeNode& node = tree_.nodes.emplace_back();
  node.span = span;
  node.kind = kind;
  ++tree_.nodes.front().size;
  return node;
}

inline TreeNode& TreeBuilder::add_move(NodeKind kind, Span span) {
  move_.node = static_cast<std::uint32_t>(tree_.nodes.size());
  TreeNode& node = add(kind, span);
  node.ply = move_.ply;
  if (const Board* const board = move_.line->board) {
    node.before = lines_.back().position;
    node.is_in_doubt = board->is_in_doubt();
  }
  return node;
}

[[gnu::flatten]] void TreeBuilder::token(const Token& token) {
  if (comment_depth_ > 0) return comment_token(token);
  const auto leaf = [&](NodeKind kind) -> TreeNode& {
    TreeNode& node = kind == NodeKind::move ? add_move(kind, token.span) : add(kind, token.span);
    node.flaw = token.flaw;
    return node;
  };
  switch (token.kind) {
    case TokenKind::move:
      leaf(NodeKind::move).move = token.move;
      if (token.move.kind == MoveKind::unread) tree_.nodes.back().kind = NodeKind::garbled_move;
      break;
    case TokenKind::number:
      leaf(NodeKind::number).ply = token.ply;
      tree_.nodes.back().dots = token.dots;
      break;
    case TokenKind::check: leaf(NodeKind::check).check_sign = token.check_sign; break;
    case TokenKind::en_passant: leaf(NodeKind::en_passant); break;
    case TokenKind::annotation: leaf(NodeKind::annotation); break;
    case TokenKind::nag: leaf(NodeKind::nag).ply = token.ply; break;
    case TokenKind::result: leaf(NodeKind::result); break;
    case TokenKind::escape_line: leaf(NodeKind::escape_line); break;
    case TokenKind::command: leaf(NodeKind::command); break;
    case TokenKind::punctuation: leaf(NodeKind::punctuation); break;
    case TokenKind::open_paren: leaf(NodeKind::open); break;
    case TokenKind::close_paren: add_closer(token.span); break;
    default: break;  // a part of a tag
  }
}

void TreeBuilder::skip(Span text) {
  if (move_.line != nullptr) {
    add_move(NodeKind::garbled_move, text);
  } else {
    add(NodeKind::skipped, text);
  }
}

[[gnu::flatten]] void TreeBuilder::add_plain_comment(Span comment) {
  const auto node = static_cast<std::uint32_t>(tree_.nodes.size());
  add(NodeKind::comment, comment);
  add(NodeKind::open, {comment.begin, comment.begin + 1});
  add_prose_before(comment.end - 1);
  add(NodeKind::close, {comment.end - 1, comment.end});
  close(node);
}

void TreeBuilder::leave(const Tag& tag) {
  add(NodeKind::tag, tag.whole);
  tree_.tags.push_back(tag);
}

void TreeBuilder::add_closer(Span span) {
  add(NodeKind::close, span).flaw = std::exchange(bracket_matches_, false) ? Code::none : Code::mismatched_bracket;
}

void TreeBuilder::add_prose_before(const char* end) {
  const char* begin = tree_.nodes.back().span.end;
  while (begin < end && is_blank(*begin)) ++begin;
  if (begin < end) add(NodeKind::prose, {begin, Text::trim_blanks(begin, end)});
}

[[gnu::noinline]] void TreeBuilder::comment_token(const Token& token) {
  comment_end_ = std::max(comment_end_, token.span.end);
  if (!splits_comments_ && (comment_depth_ > 1 || token.is({TokenKind::move, TokenKind::command}))) return;
  const auto dots =
      std::exchange(mentioned_dots_, token.is(TokenKind::number) ? std::optional(token.dots) : std::nullopt);
  const bool is_bracket = token.is(opening_brackets) || token.is(closing_brackets);
  if (!is_bracket && !token.is({TokenKind::move, TokenKind::command})) return;
  add_prose_before(token.span.begin);
  if (token.is(closing_brackets)) return add_closer(token.span);
  if (!token.is(TokenKind::move)) return void(add(is_bracket ? NodeKind::open : NodeKind::command, token.span));
  TreeNode& mention = add(NodeKind::mention, token.span);
  mention.move = token.move;
  mention.ply = mentioned_ply_.value_or(Ply());
  mention.dots = dots.value_or(0);
  mention.number_source = dots ? NumberSource::own : mentioned_ply_ ? NumberSource::in_force : NumberSource::none;
}

std::uint32_t TreeBuilder::add_position(const Board& board) {
  tree_.positions.push_back(board.position());
  return lines_.back().position = static_cast<std::uint32_t>(tree_.positions.size() - 1);
}

void TreeBuilder::close(std::uint32_t node) {
  TreeNode& parent = tree_.nodes[node];
  parent.size = static_cast<std::uint32_t>(tree_.nodes.size()) - node;
  parent.span.end = tree_.nodes.back().span.end;
}

void TreeBuilder::begin_game(const char* at) {
  tree_.nodes.clear();
  tree_.tags.clear();
  tree_.positions.clear();
  lines_.assign(1, {.node = 0});
  tree_.nodes.push_back({.span = Span::at(at)});
}

void TreeBuilder::leave(const Game& game) {
  tree_.game = game;
  tree_.nodes.front().span = game.span;
  if (receiver_) receiver_(tree_);
}

void TreeBuilder::begin_line(Ply first, const Board* board) {
  TreeNode& line = tree_.nodes[lines_.back().node];
  line.ply = first;
  if (board != nullptr) line.before = add_position(*board);
}

void TreeBuilder::begin_variation(const char* at, Ply first) {
  lines_.push_back({.node = static_cast<std::uint32_t>(tree_.nodes.size())});
  add(NodeKind::variation, Span::at(at)).ply = first;
}

void TreeBuilder::leave(const Variation& /*variation*/) {
  close(lines_.back().node);
  lines_.pop_back();
}

void TreeBuilder::begin_comment(const char* at) {
  comment_end_ = at;
  if (comment_depth_++ > 0) return;
  comment_ = static_cast<std::uint32_t>(tree_.nodes.size());
  add(NodeKind::comment, Span::at(at));
}

void TreeBuilder::leave(const Comment& /*comment*/) {
  if (--comment_depth_ > 0) return;
  add_prose_before(comment_end_);
  close(comment_);
}

void TreeBuilder::end_replayed_move() {
  if (move_.node != 0) tree_.nodes[move_.node].after = add_position(*move_.line->board);
}

}  // namespace pgncheck
