#include "parser/lookahead/line_ahead.h"

namespace pgncheck {

bool Walk::next(int most_notes) {
  for (int notes = 0; notes <= most_notes; ++notes) {
    ahead_.next_from(at_);
    const char* const begin = token().span.begin;
    at_ = token().span.end;
    switch (token().kind) {
      case TokenKind::number:
      case TokenKind::move:
      case TokenKind::word: return true;
      case TokenKind::end:
      case TokenKind::result:
      case TokenKind::open_tag:
      case TokenKind::close_brace: return false;
      case TokenKind::close_paren:
        if (!context_.brackets.table().is_dot(begin)) return false;
        break;
      case TokenKind::open_brace: at_ = context_.brackets.comment(begin).end(); break;
      case TokenKind::escape_line:
      case TokenKind::semicolon:
        at_ = context_.brackets.table().is_text(begin) ? begin + 1 : context_.text.line_end(begin);
        break;
      case TokenKind::open_paren: {
        const Parenthesis* const pair = context_.brackets.table().find(begin);
        if (pair == nullptr || pair->close == nullptr) return false;
        at_ = pair->close + 1;
        break;
      }
      default: break;
    }
    assert(at_ > begin);
  }
  return false;
}

NextNumber next_number(const Context& context, const char* from, Look look) {
  constexpr int nearby = 16;
  NextNumber next;
  Walk walk(context, from);
  for (int steps = 0; walk.next() && (look == Look::however_far || ++steps < nearby);) {
    const Token& token = walk.token();
    if (token.is(TokenKind::number) && (look != Look::nearby_for_white || token.ply.is_white())) {
      next.token = token;
      break;
    }
    if (token.is(TokenKind::move) || (token.is(TokenKind::word) && resembles_move(token.text()))) ++next.moves;
  }
  next.end = walk.token().span.begin;
  return next;
}

bool is_unreadable_move(const Context& context, Ply next) {
  const Token& marks = context.token();
  const char* const previous_end = context.after_previous().begin;
  if (!marks.is(TokenKind::annotation) || marks.text().find_first_not_of('?') != std::string_view::npos ||
      context.is_simple || previous_end == context.header.begin)
    return false;
  const char* digits = previous_end;
  while (digits > context.header.begin && is_digit(digits[-1])) --digits;
  const bool follows_bare_number = digits != previous_end && (digits == context.header.begin || is_blank(digits[-1]));
  const bool follows_number = previous_end[-1] == '.' || follows_bare_number;
  if (!follows_number && previous_end == marks.span.begin) return false;
  const NextNumber later = next_number(context, marks.span.end);
  const int turn_needs = next.is_white() ? 2 : 1;
  if (!later.token) return follows_number && later.moves < turn_needs;
  const std::int64_t room = later.token->ply - later.moves - next;
  return room > 0 && room <= turn_needs && (follows_number || !next.is_white());
}

}  // namespace pgncheck
