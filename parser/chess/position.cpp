// The rules of movement.
#include "parser/chess/position.h"

#include <type_traits>

namespace pgncheck::chess {

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) == 96);

Piece Position::piece_on(Square square) const {
  for (const Piece piece : all_pieces) {
    if (has(pieces(piece), square)) return piece;
  }
  return Piece::none;
}

Bitboard Position::checkers_after(Piece piece, Square from, Square to) const {
  const Bitboard passed_pawn = is_en_passant(piece, to) ? bit(behind(side_, to)) : 0;
  const Bitboard blockers = (occupied() ^ bit(from) ^ passed_pawn) | bit(to);
  return attackers(opponent(side_), piece == Piece::king ? to : king(side_), blockers) & ~bit(to);
}

Bitboard Position::legal_among(Bitboard movers, Piece piece, Square to) const {
  const bool risky = in_check() || piece == Piece::king || to == en_passant_;
  Bitboard legal = 0;
  for (const Square from : Squares(movers)) {
    const bool may_be_pinned = (sliders_behind(from, king(side_)) & pieces(opponent(side_))) != 0;
    if ((risky || may_be_pinned) && checkers_after(piece, from, to) != 0) continue;
    legal |= static_cast<Bitboard>((between(from, to) & occupied()) == 0) << from;
  }
  return legal;
}

Bitboard Position::movers(Piece piece, Square to) const {
  if (has(pieces(side_), to)) return 0;
  const Bitboard in_reach = origins(side_, piece, to, captures(piece, to)) & pieces(side_, piece);
  return in_reach == 0 ? 0 : legal_among(in_reach, piece, to);
}

bool Position::has_legal_move() const {
  // Most checks are answered by a step of the king.
  const Square own_king = king(side_);
  for (const Square to : Squares(attacks(side_, Piece::king, own_king) & ~pieces(side_))) {
    if (attackers(opponent(side_), to, occupied() ^ bit(own_king)) == 0) return true;
  }
  const Bitboard targets = in_check() ? checkers_ | between(own_king, first(checkers_)) : ~pieces(side_);
  for (const Square to : Squares(targets)) {
    for (const Piece piece : {Piece::pawn, Piece::knight, Piece::bishop, Piece::rook, Piece::queen}) {
      if (movers(piece, to) != 0) return true;
    }
  }
  return (en_passant_ != no_square && movers(Piece::pawn, en_passant_) != 0) || can_castle(MoveKind::short_castle) ||
         can_castle(MoveKind::long_castle);
}

void Position::put(Side side, Piece piece, Square square) {
  pieces_[index(piece) - 1] |= bit(square);
  sides_[index(side)] |= bit(square);
}

void Position::remove(Side side, Piece piece, Square square) {
  pieces_[index(piece) - 1] &= ~bit(square);
  sides_[index(side)] &= ~bit(square);
}

void Position::make(Move move) {
  if (move.kind == MoveKind::normal) {
    if (is_en_passant(move.piece, move.to)) remove(opponent(side_), Piece::pawn, behind(side_, move.to));
    move_piece(move.piece, move.from, move.to, has(occupied(), move.to));
    if (move.promotion != Piece::none) {
      remove(side_, Piece::pawn, move.to);
      put(side_, move.promotion, move.to);
    }
  } else {
    if (is_castling(move.kind)) castle(move.kind);
    en_passant_ = no_square;
    ++halfmove_clock_;
  }
  pass_turn();
  find_checkers();
}

}  // namespace pgncheck::chess
