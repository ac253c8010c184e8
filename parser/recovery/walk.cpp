#include "parser/recovery/walk.h"

namespace pgncheck {

bool Walk::next() {
  while (true) {
    ahead_.next_from(at_);
    const char* const begin = token().span.begin;
    at_ = context_.text.reached(token().span.end);
    switch (token().kind) {
      case TokenKind::number:
      case TokenKind::move:
      case TokenKind::word: return true;
      case TokenKind::end:
      case TokenKind::result:
      case TokenKind::open_tag:
      case TokenKind::close_brace:
      case TokenKind::close_paren: return false;
      case TokenKind::open_brace: at_ = context_.brackets.comment(begin).end(); break;
      case TokenKind::escape_line:
      case TokenKind::semicolon: {
        const bool is_text =
            context_.brackets.matchers().hides_paren(begin) && context_.brackets.survey().choices.semicolon_is_text;
        at_ = is_text ? begin + 1 : context_.text.line_end(begin);
        break;
      }
      case TokenKind::open_paren: {
        const Parenthesis* const pair = context_.brackets.survey().find(begin);
        if (pair == nullptr || pair->close == nullptr) return false;
        at_ = pair->close + 1;
        break;
      }
      default: break;
    }
  }
}

Outlook look_ahead(Context& context, const char* from, Until until) {
  constexpr int nearby = 16;
  Outlook outlook;
  Walk walk(context, from);
  for (int steps = 0; walk.next() && (until == Until::any_number || ++steps < nearby);) {
    const Token& token = walk.token();
    if (token.is(TokenKind::number) && (until != Until::nearby_white_number || token.ply.is_white())) {
      outlook.number = token;
      break;
    }
    if (token.is(TokenKind::move) || (token.is(TokenKind::word) && resembles_move(token.text()))) ++outlook.moves;
  }
  outlook.end = walk.token().span.begin;
  return outlook;
}

void trust_next_number(Context& context, const char* from) {
  if (from < context.game.quiet_until) return;
  context.game.quiet_until = look_ahead(context, from, Until::any_number).end;
}

}  // namespace pgncheck
