// For each kind of token that prediction could not place: the causes to try, the simplest first.

#include "lexer/tags/tag_lines.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

Decision as_predicted(NoteKind note) { return {.note = note}; }

Decision at_line_end(const Context& context, const Line& line, Gap gap) {
  const Token& token = context.token();
  if (!line.is_variation()) return as_predicted(NoteKind::none);
  if (!token.is(TokenKind::end) && context.brackets.closer_of_line(line) > token.span.begin)
    return prose(context, line, gap, token.span);
  return close_variation(context, line, msg::closes_at_game_end());
}

Decision at_result(const Context& context, const Line& line, Gap gap) {
  const StrayBrace* const stray = context.brackets.table().stray_brace(context.token().span.begin);
  if (stray != nullptr && !ends_game(context.text, stray->close + 1)) {
    if (std::optional<Decision> lost = lost_opening_brace(context, line, gap)) return std::move(*lost);
  }
  return at_line_end(context, line, gap);
}

// "94" for "e4", or a page number.
bool is_no_move_number(const Context& context, Gap gap) {
  const Token& token = context.token();
  const bool has_dot = token.dots > 0 || context.brackets.table().is_dot(token.span.end);
  if (has_dot || token.ply.number() == gap.next.number() || token.span.begin == context.header.movetext) return false;
  const NextNumber next = next_number(context, token.span.end);
  const bool has_own_number = !gap.follows_move() && context.after_previous().begin[-1] == '.';
  return next.moves == 0 || next.implied() == gap.next.next() || has_own_number ||
         (!gap.next.is_white() && next.implied() == gap.next);
}

// If no cause is found here, Turn or Reply will find the number wrong.
Decision at_move_or_number(const Context& context, const Line& line, Gap gap) {
  if (std::optional<Decision> lost = lost_closing_paren(context, line, gap)) return std::move(*lost);
  if (std::optional<Decision> lost = lost_opening_bracket(context, line, gap)) return std::move(*lost);
  if (context.at(TokenKind::move)) return as_predicted(NoteKind::none);
  return is_no_move_number(context, gap) ? garbled_move_or_prose(context, line, gap) : as_predicted(NoteKind::none);
}

Decision at_word(const Context& context, const Line& line, Gap gap) {
  if (std::optional<Decision> whole_game = descriptive_game(context, line)) return std::move(*whole_game);
  std::optional<Decision> decision = foreign_pieces(context, line);
  if (!decision) decision = lost_opening_bracket(context, line, gap);
  if (!decision) decision = garbled_move_or_prose(context, line, gap);
  // The search for a language reads the whole game, so it is made once.
  if (may_be_foreign(context, line) && decision->consequences.habit == Habit::none)
    decision->consequences.habit = Habit::foreign_letters;
  return std::move(*decision);
}

Decision at_parenthesis(const Context& context, const Line& line, Gap gap) {
  const Parenthesis pair = context.brackets.parenthesis(context.token().span.begin);
  const StrayBrace* const stray = context.brackets.table().stray_brace(pair.open);
  if (stray == nullptr || pair.close == nullptr || pair.close >= stray->close) return as_predicted(NoteKind::comment);
  return lost_opening_brace(context, line, gap).value_or(as_predicted(NoteKind::comment));
}

// A sign that the Suffix did not take.
Decision at_sign(const Context& context, const Line& line, Gap gap) {
  if (is_unreadable_move(context, gap.next))
    return garbled_move(context, line, msg::takes_for_unreadable_move(context.token().span));
  if (std::optional<Decision> lost = lost_opening_brace(context, line, gap)) return std::move(*lost);
  const bool is_misplaced = context.at(TokenKind::check) || (context.at(TokenKind::annotation) && context.is_simple);
  return is_misplaced ? prose(context, line, gap, context.token().span) : as_predicted(NoteKind::token);
}

}  // namespace

Decision among_moves(const Context& context, const Line& line, Gap gap) {
  switch (context.token().kind) {
    case TokenKind::end:
    case TokenKind::open_tag: return at_line_end(context, line, gap);
    case TokenKind::result: return at_result(context, line, gap);
    case TokenKind::number:
    case TokenKind::move: return at_move_or_number(context, line, gap);
    case TokenKind::word: return at_word(context, line, gap);
    case TokenKind::open_paren: return at_parenthesis(context, line, gap);
    case TokenKind::close_paren:
    case TokenKind::close_brace: return stray_bracket(context, line);
    case TokenKind::semicolon:
    case TokenKind::escape_line: return prose(context, line, gap, one_byte(context.token().span.begin));
    default: return at_sign(context, line, gap);
  }
}

}  // namespace pgncheck::recovery
