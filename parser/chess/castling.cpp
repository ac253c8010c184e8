// Castling. The rules of Chess960 hold those of standard chess, so there is only one set.
#include "parser/chess/position.h"

namespace pgncheck::chess {

Castling Position::castling(Side side, MoveKind wing) const {
  const unsigned rank = own_rank(side, 0);
  const Bitboard castlers = castlers_ & rank_squares(rank);
  const Square king_from = first(castlers & pieces(Piece::king));
  if (wing == MoveKind::short_castle) return {king_from, square_at(6, rank), last(castlers), square_at(5, rank)};
  return {king_from, square_at(2, rank), first(castlers), square_at(3, rank)};
}

Square Position::attacked_step(const Castling& castling) const {
  // The rook is lifted too: in Chess960 it may be all that shields the king's new square.
  const Bitboard blockers = occupied() ^ bit(castling.king_from) ^ bit(castling.rook_from);
  const Bitboard shielded = blockers | bit(castling.rook_from);
  for (const Square step : Squares(between(castling.king_from, castling.king_to))) {
    if (king_attackers(side_to_move(), step, shielded) != 0) return step;
  }
  return king_attackers(side_to_move(), castling.king_to, blockers) != 0 ? castling.king_to : no_square;
}

bool Position::can_castle(MoveKind wing) const {
  if (castling_right(side_to_move(), wing) != CastlingRight::held || in_check()) return false;
  const Castling squares = castling(side_to_move(), wing);
  return (squares.path() & occupied()) == 0 && attacked_step(squares) == no_square && variant_allows({.kind = wing});
}

void Position::castle(MoveKind wing) {
  const Castling squares = castling(side_to_move(), wing);
  remove(side_to_move(), Piece::king, squares.king_from);
  remove(side_to_move(), Piece::rook, squares.rook_from);
  put(side_to_move(), Piece::king, squares.king_to);
  put(side_to_move(), Piece::rook, squares.rook_to);
  castlers_ &= ~rank_squares(own_rank(side_to_move(), 0));
  for (const MoveKind either : both_wings) {
    rights_[slot(side_to_move(), either)] = CastlingRight::castled;
  }
}

void Position::lose_castling_rights(const Position& before, Square from, Square to) {
  Bitboard remaining = 0;
  for (const Side side : {Side::white, Side::black}) {
    for (const MoveKind wing : both_wings) {
      CastlingRight& right = rights_[slot(side, wing)];
      if (right != CastlingRight::held) continue;
      const Castling squares = before.castling(side, wing);
      if (from == squares.king_from) {
        right = CastlingRight::king_moved;
      } else if (from == squares.rook_from) {
        right = CastlingRight::rook_moved;
      } else if (to == squares.rook_from || to == squares.king_from) {
        right = CastlingRight::rook_captured;
      } else {
        remaining |= bit(squares.king_from) | bit(squares.rook_from);
      }
    }
  }
  castlers_ = remaining;
}

}  // namespace pgncheck::chess
