// The rules of movement.
#include "parser/chess/position.h"

#include <type_traits>
#include <utility>

namespace pgncheck::chess {

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 128);

Piece Position::piece_on(Square square) const {
  for (const Piece piece : all_pieces) {
    if (has(pieces(piece), square)) return piece;
  }
  return Piece::none;
}

Bitboard Position::checkers_after(Piece piece, Square from, Square to) const {
  const Bitboard passed_pawn = is_en_passant(piece, to) ? bit(behind(side_to_move(), to)) : 0;
  const Bitboard blockers = (occupied() ^ bit(from) ^ passed_pawn) | bit(to);
  return attackers(opponent(side_to_move()), piece == Piece::king ? to : our_king_, blockers) & ~bit(to);
}

Bitboard Position::legal_among(Bitboard movers, Piece piece, Square to) const {
  const bool risky = in_check() || piece == Piece::king || has(passed_, to);
  Bitboard legal = 0;
  for (const Square from : Squares(movers)) {
    if ((risky || shields_king(from)) && checkers_after(piece, from, to) != 0) continue;
    legal |= static_cast<Bitboard>((between(from, to) & occupied()) == 0) << from;
  }
  return legal;
}

Bitboard Position::movers(Piece piece, Square to) const {
  if (has(ours_, to)) return 0;
  const Bitboard in_reach = origins(side_to_move(), piece, to, captures(piece, to)) & pieces(side_to_move(), piece);
  return in_reach == 0 ? 0 : legal_among(in_reach, piece, to);
}

bool Position::has_legal_move() const {
  // Most checks are answered by a step of the king.
  for (const Square to : Squares(attacks(side_to_move(), Piece::king, our_king_) & ~ours_)) {
    if (attackers(opponent(side_to_move()), to, occupied() ^ bit(our_king_)) == 0) return true;
  }
  const Bitboard targets = in_check() ? checkers() | between(our_king_, first(checkers())) : ~ours_;
  for (const Square to : Squares(targets)) {
    for (const Piece piece : {Piece::pawn, Piece::knight, Piece::bishop, Piece::rook, Piece::queen}) {
      if (movers(piece, to) != 0) return true;
    }
  }
  return (passed_ != 0 && movers(Piece::pawn, en_passant()) != 0) || can_castle(MoveKind::short_castle) ||
         can_castle(MoveKind::long_castle);
}

void Position::put(Side side, Piece piece, Square square) {
  pieces_[index(piece) - 1] |= bit(square);
  (side == side_to_move() ? ours_ : theirs_) |= bit(square);
  if (piece == Piece::king) (side == side_to_move() ? our_king_ : their_king_) = static_cast<std::uint8_t>(square);
}

void Position::remove(Side side, Piece piece, Square square) {
  pieces_[index(piece) - 1] &= ~bit(square);
  (side == side_to_move() ? ours_ : theirs_) &= ~bit(square);
}

void Position::pass_turn() {
  ++ply_;
  std::swap(ours_, theirs_);
  std::swap(our_king_, their_king_);
}

void Position::make(Move move) {
  const Side mover = side_to_move();
  if (move.kind == MoveKind::normal) {
    if (is_en_passant(move.piece, move.to)) remove(opponent(mover), Piece::pawn, behind(mover, move.to));
    move_piece(*this, geometry.rules[no_file][index(move.piece)], bit(move.from), move.to,
               move.piece == Piece::king ? move.to : our_king_);
    if (move.promotion != Piece::none) {
      remove(mover, Piece::pawn, move.to);
      put(mover, move.promotion, move.to);
    }
  } else {
    if (is_castling(move.kind)) castle(move.kind);
    passed_ = 0;
    ++halfmove_clock_;
    pass_turn();
  }
  find_threats();
}

void Position::find_threats() {
  aiming_ = sliders_aiming_at(our_king_) & theirs_;
  in_check_ = checkers() != 0;
}

}  // namespace pgncheck::chess
