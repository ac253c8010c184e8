// The rules of movement.
#include "parser/chess/position.h"

#include <type_traits>
#include <utility>

#include "parser/chess/legal_moves.h"
#include "parser/chess/rules.h"

namespace pgncheck::chess {

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 128);

Piece Position::piece_on(Square square) const {
  for (const Piece piece : all_pieces) {
    if (has(pieces(piece), square)) return piece;
  }
  return Piece::none;
}

Bitboard Position::king_attackers(Side side, Square square, Bitboard blockers) const {
  if (!is_variant()) [[likely]]
    return attackers(opponent(side), square, blockers);
  return square == no_square ? 0 : rules_of(*this).king_attackers(*this, side, square, blockers);
}

Bitboard Position::checkers(Side side) const { return king_attackers(side, king(side), occupied()); }

bool Position::variant_allows(Move move) const {
  return !is_variant() || rules_of(*this).objection(*this, move) == Objection::none;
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
    const bool is_refused = is_variant() ? !variant_allows({.piece = piece, .from = from, .to = to})
                                         : (risky || shields_king(from)) && checkers_after(piece, from, to) != 0;
    if (is_refused) continue;
    legal |= static_cast<Bitboard>((between(from, to) & occupied()) == 0) << from;
  }
  return legal;
}

Bitboard Position::movers(Piece piece, Square to) const {
  if (has(ours_, to)) return 0;
  const Bitboard in_reach = origins(side_to_move(), piece, to, captures(piece, to)) & pieces(side_to_move(), piece);
  return in_reach == 0 ? 0 : legal_among(in_reach, piece, to);
}

bool Position::can_promote_to(Piece piece) const {
  return is_promotion_piece(piece) || (piece == Piece::king && rules_of(*this).traits.king_is_ordinary);
}

Bitboard Position::drop_squares(Piece piece) const {
  if (tally_.in_hand(side_to_move(), piece) == 0) return 0;
  return ~occupied() & (piece == Piece::pawn ? ~back_ranks : every_square);
}

Square Position::en_passant_target() const {
  return passed_ != 0 && movers(Piece::pawn, en_passant()) != 0 ? en_passant() : no_square;
}

bool Position::repeats(const Position& earlier) const {
  return ours_ == earlier.ours_ && pieces_ == earlier.pieces_ && side_to_move() == earlier.side_to_move() &&
         castlers_ == earlier.castlers_ && tally_ == earlier.tally_ &&
         en_passant_target() == earlier.en_passant_target();
}

Outcome Position::own_outcome() const { return is_variant() ? rules_of(*this).own_outcome(*this) : Outcome::missing; }

Outcome Position::outcome() const {
  if (const Outcome own = own_outcome(); own != Outcome::missing || has_legal_move()) return own;
  return in_check() ? win_of(opponent(side_to_move())) : Outcome::draw;
}

Ending Position::ending(int occurrences) const {
  if (own_outcome() != Outcome::missing) return Ending::variant;
  if (!has_legal_move()) return in_check() ? Ending::mate : Ending::stalemate;
  if (rules_of(*this).is_insufficient(*this)) return Ending::insufficient;
  if (occurrences >= 3) return Ending::repetition;
  return halfmove_clock_ >= 100 ? Ending::fifty : Ending::none;
}

Played Position::effect() const {
  const Outcome own = own_outcome();
  if (own == Outcome::missing) return {.check = in_check(), .mate = is_checkmate()};
  return {.check = in_check(), .mate = own != Outcome::draw, .ends_by_rule = true};
}

bool Position::has_legal_move() const {
  if (is_variant()) [[unlikely]]
    return !legal_moves(*this, 1).empty();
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
  return en_passant_target() != no_square || can_castle(MoveKind::short_castle) || can_castle(MoveKind::long_castle);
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

void Position::take_off(Bitboard squares) {
  const Position before = *this;
  for (const Square square : Squares(squares & castlers_)) lose_castling_rights(before, no_square, square);
  for (Bitboard& kind : pieces_) kind &= ~squares;
  ours_ &= ~squares;
  theirs_ &= ~squares;
}

void Position::move_men(Move move) {
  const Side mover = side_to_move();
  if (move.kind == MoveKind::normal) {
    if (is_en_passant(move.piece, move.to)) remove(opponent(mover), Piece::pawn, behind(mover, move.to));
    move_piece(*this, geometry.rules[no_file][index(move.piece)], bit(move.from), move.to,
               move.piece == Piece::king ? move.to : our_king_);
    if (has(back_ranks, move.from)) passed_ = 0;  // as Horde has it
    if (move.promotion != Piece::none) {
      remove(mover, Piece::pawn, move.to);
      put(mover, move.promotion, move.to);
    }
    return;
  }
  if (is_castling(move.kind)) castle(move.kind);
  if (move.kind == MoveKind::drop) put(mover, move.piece, move.to);
  passed_ = 0;
  halfmove_clock_ = move.piece == Piece::pawn ? 0 : halfmove_clock_ + 1;
  pass_turn();
}

void Position::make(Move move) {
  if (is_variant()) [[unlikely]] {
    const Position before = *this;
    move_men(move);
    rules_of(*this).finish_move(before, move, *this);
  } else {
    move_men(move);
  }
  find_threats();
}

Position Position::after(Move move) const {
  Position next = *this;
  next.make(move);
  return next;
}

void Position::find_threats() {
  if (is_variant()) [[unlikely]] {
    // The first square of an empty set is `no_square`.
    our_king_ = static_cast<std::uint8_t>(first(ours_ & pieces(Piece::king)));
    their_king_ = static_cast<std::uint8_t>(first(theirs_ & pieces(Piece::king)));
  } else {
    aiming_ = sliders_aiming_at(our_king_) & theirs_;
  }
  in_check_ = checkers() != 0;
}

}  // namespace pgncheck::chess
