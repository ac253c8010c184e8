// This works forwards from each piece and tries each move, where `Position::play` works backwards from the target
// square. So each can be tested against the other.
#include "parser/chess/legal_moves.h"

namespace pgncheck::chess {
namespace {

// Where a piece could go if no other were in its way.
Bitboard destinations(const Position& position, Piece piece, Square from) {
  const Side us = position.side_to_move();
  const Bitboard attacked = attacks(us, piece, from) & ~position.pieces(us);
  if (piece != Piece::pawn) return attacked;

  const Square ahead = behind(opponent(us), from);
  const Bitboard pushes = bit(ahead) | (rank_of(from) == own_rank(us, 1) ? bit(behind(opponent(us), ahead)) : 0);
  const Bitboard passed = position.en_passant() == no_square ? 0 : bit(position.en_passant());
  return (pushes & ~position.occupied()) | (attacked & (position.occupied() | passed));
}

bool leaves_king_safe(Position position, Move move) {
  const Side us = position.side_to_move();
  position.make(move);
  return position.attackers(opponent(us), position.king(us), position.occupied()) == 0;
}

}  // namespace

std::vector<Move> legal_moves(const Position& position) {
  std::vector<Move> moves;
  for (const Square from : Squares(position.pieces(position.side_to_move()))) {
    const Piece piece = position.piece_on(from);
    for (const Square to : Squares(destinations(position, piece, from))) {
      const Move move{.piece = piece, .from = from, .to = to};
      if ((between(from, to) & position.occupied()) != 0 || !leaves_king_safe(position, move)) continue;
      if (!position.promotes(piece, to)) {
        moves.push_back(move);
        continue;
      }
      for (const Piece promotion : {Piece::queen, Piece::knight, Piece::rook, Piece::bishop}) {
        moves.push_back({.piece = piece, .promotion = promotion, .from = from, .to = to});
      }
    }
  }
  for (const MoveKind wing : both_wings) {
    if (position.can_castle(wing)) moves.push_back({.kind = wing});
  }
  return moves;
}

}  // namespace pgncheck::chess
