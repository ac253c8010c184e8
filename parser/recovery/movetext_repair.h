#pragma once

// What to make of a token among the moves that is not the next move or its number.

#include "parser/context.h"

namespace pgncheck {

enum class NoteKind : std::uint8_t {
  comment,
  variation,
  token,  // a NAG, or something else that is taken as it is
  junk,   // reported, and to be passed over
  none,   // the notes end here
};

// Reports what is wrong, and may replace the lookahead by a bracket that the text lacks, as if it had been repaired.
NoteKind repair_movetext(Context& context, Gap gap, Line& line);

inline bool continues_line(const Token& token, Ply next) {
  return token.is(TokenKind::number) ? token.ply == next : token.is(TokenKind::move) && !next.is_white();
}

inline NoteKind choose_note(Context& context, Gap gap, Line& line) {
  const Token& token = context.token();
  if (token.is(TokenKind::open_brace)) return NoteKind::comment;
  if (token.is(TokenKind::nag) && token.flaw == Code::none) return NoteKind::token;
  if (token.is(TokenKind::close_paren) && line.is_variation()) return NoteKind::none;
  if (token.is(TokenKind::open_paren) && !context.is_simple && context.brackets.opens_with_number(token.span.begin)) {
    return NoteKind::variation;
  }
  return repair_movetext(context, gap, line);
}

// Whether a move at `at` may be in the wrong line, or in none, because of a bracket whose loss is still to be reported.
bool follows_lost_bracket(Context& context, const char* at, const Line& line);

}  // namespace pgncheck
