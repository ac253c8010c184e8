#include "parser/recovery/movetext_repair.h"

#include "lexer/tag_lines.h"
#include "parser/recovery/lost_brackets.h"
#include "parser/recovery/stray_words.h"
#include "parser/recovery/walk.h"

namespace pgncheck {
namespace {

bool variation_closes_later(Context& context, const Line& line) {
  const Parenthesis* const pair = line.is_variation() ? context.brackets.survey().find(line.opener) : nullptr;
  return pair != nullptr && pair->close > context.token().span.begin;
}

NoteKind at_line_end(Context& context, Gap gap, Line& line) {
  if (!line.is_variation() || context.game.abandoned) return NoteKind::none;
  if (!context.token().is(TokenKind::end) && variation_closes_later(context, line))
    return read_as_prose(context, gap, line);
  supply_closing_paren(context, line);
  return NoteKind::none;
}

// A game without a result, and then one without tags.
bool starts_another_game(Context& context, Gap gap, const Line& line) {
  const Token& token = context.token();
  if (line.is_variation() || token.ply != Ply{} || !gap.follows_move()) return false;
  const int line_breaks = context.text.line_breaks_before(token.span.begin);
  // A file without tags may have one game on each line.
  const bool may_be_next_line = line_breaks == 1 && context.game.tag == nullptr && gap.next.number() > 2;
  if (line_breaks < 2 && !may_be_next_line) return false;
  const Outlook outlook = look_ahead(context, token.span.end, Until::nearby_white_number);
  return outlook.number ? outlook.implied() == token.ply : !may_be_next_line;
}

// "94" for "e4", or a page number.
bool is_no_move_number(Context& context, Gap gap) {
  const Token& token = context.token();
  if (token.dots > 0 || token.ply.number() == gap.next.number()) return false;
  const Outlook outlook = look_ahead(context, token.span.end);
  const bool has_own_number = !gap.follows_move() && context.after_previous().begin[-1] == '.';
  return outlook.moves == 0 || outlook.implied() == gap.next.next() || has_own_number ||
         (!gap.next.is_white() && outlook.implied() == gap.next);
}

NoteKind at_move_or_number(Context& context, Gap gap, Line& line) {
  const Token& token = context.token();
  if (token.span.begin == context.game.settled_number) return NoteKind::none;
  if (token.is(TokenKind::move) && !gap.follows_move()) return NoteKind::none;
  if (supply_lost_closing_paren(context, gap, line)) return NoteKind::none;
  if (const NoteKind opened = supply_opening_bracket(context, gap, line); opened != NoteKind::none) return opened;
  if (token.is(TokenKind::move)) return NoteKind::none;
  if (starts_another_game(context, gap, line)) {
    context.scanner.put(TokenKind::end, Span::at(token.span.begin));
  } else if (token.span.begin > context.game.movetext && is_no_move_number(context, gap)) {
    return read_word(context, gap, line);
  }
  return NoteKind::none;
}

NoteKind at_result(Context& context, Gap gap, Line& line) {
  const char* const after = context.token().span.end;
  if (!line.is_variation() &&
      (context.text.has(after, "\n\n[") || context.text.has(after, "\r\n\r\n[") || game_may_start(context.text, after)))
    return NoteKind::none;
  const std::optional<StrayBrace> stray = context.brackets.matchers().stray_brace(after);
  if (stray && !ends_game(context.text, stray->close + 1) && supply_opening_brace(context, gap, line))
    return NoteKind::comment;
  return at_line_end(context, gap, line);
}

NoteKind at_parenthesis(Context& context, Gap gap, Line& line) {
  const Parenthesis pair = context.brackets.parenthesis(context.token().span.begin);
  if (pair.is_variation && !context.is_simple) return NoteKind::variation;
  const std::optional<StrayBrace> stray = context.brackets.matchers().stray_brace(pair.open);
  if (stray && pair.close != nullptr && pair.close < stray->close) supply_opening_brace(context, gap, line);
  return NoteKind::comment;
}

NoteKind at_line_comment(Context& context, Gap gap, Line& line) {
  const Token& token = context.token();
  const bool is_text = line.is_variation() && context.brackets.matchers().hides_paren(token.span.begin) &&
                       context.brackets.survey().choices.semicolon_is_text;
  if (is_text) {
    context.scanner.put(TokenKind::word, {token.span.begin, token.span.begin + 1});
    return read_as_prose(context, gap, line);
  }
  if (token.is(TokenKind::semicolon)) return NoteKind::comment;
  context.game.line_comment_end = token.span.end;
  return NoteKind::token;
}

// A sign that the Suffix did not take.
NoteKind at_sign(Context& context, Gap gap, Line& line) {
  const Token& token = context.token();
  if (token.flaw != Code::odd_space && supply_opening_brace(context, gap, line)) return NoteKind::comment;
  const bool is_misplaced = token.is(TokenKind::check) || (token.is(TokenKind::annotation) && context.is_simple);
  return is_misplaced ? read_as_prose(context, gap, line) : NoteKind::token;
}

}  // namespace

NoteKind repair_movetext(Context& context, Gap gap, Line& line) {
  switch (context.token().kind) {
    case TokenKind::garbled_move: return NoteKind::none;
    case TokenKind::end:
    case TokenKind::open_tag: return at_line_end(context, gap, line);
    case TokenKind::result: return at_result(context, gap, line);
    case TokenKind::number:
    case TokenKind::move: return at_move_or_number(context, gap, line);
    case TokenKind::open_paren: return at_parenthesis(context, gap, line);
    case TokenKind::close_paren:
    case TokenKind::close_brace: return repair_closing_bracket(context, line);
    case TokenKind::semicolon:
    case TokenKind::escape_line: return at_line_comment(context, gap, line);
    case TokenKind::word: {
      if (is_foreign_move(context, line)) return repair_movetext(context, gap, line);
      const NoteKind opened = supply_opening_bracket(context, gap, line);
      return opened != NoteKind::none ? opened : read_word(context, gap, line);
    }
    default: return at_sign(context, gap, line);
  }
}

bool follows_lost_bracket(Context& context, const char* at, const Line& line) {
  if (is_never_closed(context, line)) return true;
  const std::optional<StrayBrace> stray = context.brackets.matchers().stray_brace(at);
  return stray && !stray->is_past_comment;
}

}  // namespace pgncheck
