// How unlikely it is that somebody meant one thing and wrote another.
#pragma once

#include "parser/chess/score.h"

namespace pgncheck::chess {

// Ten times the natural logarithm of the odds against something. So costs add up, and 23 more is ten times as rare.
using Cost = int;

namespace cost {

inline constexpr Cost any_slip = 46;  // one move in a hundred; those below include it

inline constexpr Cost written_twice = any_slip + 15;
inline constexpr Cost kings_in_centre = any_slip + 15;
inline constexpr Cost exchanged = any_slip + 30;
inline constexpr Cost move_left_out = any_slip + 55;
inline constexpr Cost foreign_move = any_slip + 75;  // it does not belong to the game
inline constexpr Cost turn_left_out = any_slip + 80;
inline constexpr Cost shown_by_numbers = 10;

}  // namespace cost

// Of writing `written` for a legal move, signs aside.
Cost slip_cost(const Score& score, const Position& position, const Written& written, Move move);

// Of its "x", "+", "#" and disambiguation, given what the move did on the board.
Cost sign_cost(const Score& score, const Written& written, Played played);

inline bool has_false_sign(const Written& written, Played played) {
  return (written.pattern.capture && !played.capture) || played.belies(written.check_sign);
}

}  // namespace pgncheck::chess
