#include "parser/prediction.h"

#include "lexer/tags/tag_lines.h"
#include "parser/lookahead/line_ahead.h"

namespace pgncheck {
namespace {

NoteKind unless(bool is_doubtful, NoteKind kind) { return is_doubtful ? NoteKind::unexpected : kind; }

bool ends_movetext(const Text& text, const char* result_end) {
  return text.skip_blanks(result_end) == text.end() || game_may_start(text, result_end);
}

bool enclose_in_brackets(const Context& context, const char* limit, Enclosure& inside) {
  const char* const open = context.token().span.begin;
  const CommentEnd end = context.brackets.comment(open);
  inside = context.brackets.inside(open, end);
  return end.kind == CommentEnd::Kind::closed && end.limit < limit;
}

}  // namespace

bool numbers_reply(const Context& context, Ply expected) {
  const Token& token = context.token();
  if (token.dots > 1) return true;
  if (context.faults.explains_number(token.span.begin))
    return is_number_of(token, expected) && !context.brackets.table().is_dot(token.span.end);
  const NextNumber next = next_number(context, token.span.end);
  if (token.ply.number() == expected.number()) return next.implied() != token.ply;
  return next.implied() == expected && next.token->ply.is_white();
}

// Where a bracket of the game lacks its partner, nearly any token may be the place where that was lost.
NoteKind choose_rare_note(const Context& context, Gap gap, const Line& line) {
  const Token& token = context.token();
  const char* const at = token.span.begin;
  const auto precedes_stray_brace = [&] { return context.brackets.table().stray_brace(at) != nullptr; };
  const auto is_text = [&] { return line.is_variation() && context.brackets.table().is_text(at); };
  switch (token.kind) {
    case TokenKind::garbled_move: return NoteKind::none;
    case TokenKind::end:
    case TokenKind::open_tag: return unless(line.is_variation(), NoteKind::none);
    case TokenKind::result:
      return unless(line.is_variation() || (!ends_movetext(context.text, token.span.end) && precedes_stray_brace()),
                    NoteKind::none);
    case TokenKind::move: return unless(gap.follows_move() && !context.brackets.table().is_balanced(), NoteKind::none);
    case TokenKind::number:
      return unless(!is_number_of(token, gap.next) || !context.brackets.table().is_balanced(), NoteKind::none);
    case TokenKind::open_paren:
      if (context.brackets.parenthesis(at).is_variation && !context.is_simple) return NoteKind::variation;
      return unless(precedes_stray_brace(), NoteKind::comment);
    case TokenKind::semicolon: return unless(is_text(), NoteKind::comment);
    case TokenKind::escape_line: return unless(is_text(), NoteKind::token);
    case TokenKind::annotation:
      return unless(context.is_simple || is_unreadable_move(context, gap.next) || precedes_stray_brace(),
                    NoteKind::token);
    case TokenKind::nag:
    case TokenKind::en_passant:
    case TokenKind::command:
    case TokenKind::punctuation: return unless(!is_white_space(token) && precedes_stray_brace(), NoteKind::token);
    default: return NoteKind::unexpected;
  }
}

bool enclose(const Context& context, const Line& /*outer*/, Enclosure& inside) {
  const Token& open = context.token();
  if (open.span.empty()) {
    inside = context.decided_comment;
  } else if (open.is(TokenKind::semicolon)) {
    const char* const end = context.text.line_end(open.span.begin);
    inside = {.limit = end, .closer = Span::at(end), .closer_kind = TokenKind::line_end};
  } else {
    return enclose_in_brackets(context, context.text.end(), inside);
  }
  return true;
}

bool enclose(const Context& context, const CommentScope& outer, Enclosure& inside) {
  // In the default dialect, parentheses stop being brackets inside these braces.
  if (context.at(TokenKind::open_brace) && outer.text.parentheses_nest && !context.is_simple)
    return enclose_in_brackets(context, outer.text.limit, inside);
  inside = outer.text;
  inside.ends_at_limit = false;
  return true;
}

}  // namespace pgncheck
