// This works forwards from each piece and tries each move, where `Position::play` works backwards from the target
// square. So each can be tested against the other.
#include "parser/chess/legal_moves.h"

#include "parser/chess/rules.h"

namespace pgncheck::chess {
namespace {

// Where a piece could go if no other were in its way.
Bitboard destinations(const Position& position, Piece piece, Square from) {
  const Side us = position.side_to_move();
  const Bitboard attacked = attacks(us, piece, from) & ~position.pieces(us);
  if (piece != Piece::pawn) return attacked;

  const Square ahead = behind(opponent(us), from);
  const Bitboard pushes = bit(ahead) | (own_rank(us, rank_of(from)) <= 1 ? bit(behind(opponent(us), ahead)) : 0);
  const Bitboard passed = position.en_passant() == no_square ? 0 : bit(position.en_passant());
  return (pushes & ~position.occupied()) | (attacked & (position.occupied() | passed));
}

void add_if_allowed(std::vector<Move>& moves, const Position& position, Move move) {
  if (rules_of(position).objection(position, move) != Objection::none) return;
  if (!position.promotes(move.piece, move.to)) return moves.push_back(move);
  for (const Piece promotion : {Piece::queen, Piece::knight, Piece::rook, Piece::bishop, Piece::king}) {
    move.promotion = promotion;
    if (position.can_promote_to(promotion)) moves.push_back(move);
  }
}

}  // namespace

std::vector<Move> legal_moves(const Position& position, std::size_t enough) {
  std::vector<Move> moves;
  for (const Square from : Squares(position.pieces(position.side_to_move()))) {
    const Piece piece = position.piece_on(from);
    for (const Square to : Squares(destinations(position, piece, from))) {
      if ((between(from, to) & position.occupied()) == 0)
        add_if_allowed(moves, position, {.piece = piece, .from = from, .to = to});
      if (moves.size() >= enough) return moves;
    }
  }
  for (const MoveKind wing : both_wings) {
    if (position.can_castle(wing)) moves.push_back({.kind = wing});
  }
  for (const Piece piece : all_pieces) {
    for (const Square to : Squares(position.drop_squares(piece)))
      add_if_allowed(moves, position, {.kind = MoveKind::drop, .piece = piece, .to = to});
  }
  return moves;
}

}  // namespace pgncheck::chess
