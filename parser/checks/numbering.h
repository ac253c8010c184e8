#pragma once

// What to say, and which number to go on with, when a numbering condition fails. A mistyped number and a shift of all
// later ones are each one error; the next number tells them apart.

#include "parser/context.h"

namespace pgncheck {

// Black's move needs no number, and in a variation neither does White's.
inline bool carries_turn_number(const Token& token, Ply expected, const Line& line) {
  if (token.is(TokenKind::number)) return token.ply == expected;
  return !expected.is_white() || line.is_variation();
}

// Some programs give each move of Black's the number of the turn before.
inline bool black_number_lags(Ply written, Ply expected) { return !expected.is_white() && written == expected - 2; }

[[gnu::cold]] Ply settle_turn_number(Context& context, Ply expected, Line& line);

// Whether a number that is not Black's `expected` one was meant for that move, and not for the next turn.
[[gnu::cold]] bool numbers_reply(Context& context, Ply expected);
[[gnu::cold]] Ply settle_reply_number(Context& context, Ply expected, Line& line);

// The standard allows a number to be repeated.
inline bool repeats_number(const Context& context, Ply ply) {
  return context.token().is(TokenKind::number) && context.token().ply == ply && !context.is_simple;
}

[[gnu::cold]] void missing_reply(Context& context, Ply missing, Line& line);

// Where a move must stand and none does. Returns the garbled word that stands for it, if there is one.
[[gnu::cold]] Span missing_move(Context& context, Ply missing, Line& line);

}  // namespace pgncheck
