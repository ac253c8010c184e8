#include "parser/chess/plausibility.h"

#include <algorithm>
#include <utility>

namespace pgncheck::chess {
namespace {

constexpr Cost for_each_pawn = 4;
constexpr int most_pawns = 4;

constexpr int value_of(Piece piece) {
  constexpr int in_pawns[] = {0, 1, 3, 3, 5, 9, 100};
  return in_pawns[index(piece)];
}

// What `side` wins on a square if both sides go on capturing there, with their cheapest piece, while that pays.
int exchange_gain(const Position& position, Side side, Square square, int prize, Bitboard present) {
  const Bitboard attackers = position.attackers(side, square, present);
  if (attackers == 0) return 0;
  for (const Piece piece : all_pieces) {
    Bitboard own = attackers & position.pieces(piece);
    // A piece that hangs for many moves is mostly safe because of a pin.
    if (own != 0 && present == position.occupied()) own &= position.movers(piece, square);
    if (own != 0)
      return std::max(
          0, prize - exchange_gain(position, opponent(side), square, value_of(piece), present ^ bit(first(own))));
  }
  return 0;
}

}  // namespace

Cost Plausibility::of(const Position& before, Move move) {
  if (before.is_variant()) return 0;  // the men have other values there
  const Side side = before.side_to_move();
  int best_gain = 0;
  int own_gain = 0;
  for (const Square square : Squares(before.pieces(opponent(side)) & ~before.pieces(Piece::king))) {
    const int gain = exchange_gain(before, side, square, value_of(before.piece_on(square)), before.occupied());
    best_gain = std::max(best_gain, gain);
    if (move.kind == MoveKind::normal && square == move.to) own_gain = gain;
  }
  const int taken = move.kind == MoveKind::normal ? value_of(before.piece_on(move.to)) : 0;
  const int given_away = std::max(0, best_gain - std::exchange(last_gain_, taken));
  return for_each_pawn * (std::min(given_away, most_pawns) + std::min(best_gain - own_gain, most_pawns));
}

}  // namespace pgncheck::chess
