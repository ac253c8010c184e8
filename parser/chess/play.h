// The part of Position that runs for every move of every game. Include position.h, which includes this.
//
// A mispredicted branch costs as much as half a move, so the kind of piece and whether it captures select table rows
// and masks, and only what is rare is a branch.
#pragma once

#include "parser/chess/position.h"

namespace pgncheck::chess {

inline Bitboard Position::attackers(Side side, Square target, Bitboard blockers) const {
  const auto reaching = [&](Piece piece) { return attacks(opponent(side), piece, target); };
  const Bitboard present = pieces(side) & blockers;
  Bitboard found = (reaching(Piece::pawn) & pieces(Piece::pawn)) | (reaching(Piece::knight) & pieces(Piece::knight)) |
                   (reaching(Piece::king) & pieces(Piece::king));
  const Bitboard sliders = (reaching(Piece::bishop) & (pieces(Piece::bishop) | pieces(Piece::queen))) |
                           (reaching(Piece::rook) & (pieces(Piece::rook) | pieces(Piece::queen)));
  for (const Square from : Squares(sliders & present)) {
    found |= static_cast<Bitboard>((between(target, from) & blockers) == 0) << from;
  }
  return found & present;
}

// The bishops, rooks and queens that aim at `king` through `square`. Only they can pin its piece or be uncovered by it.
inline Bitboard Position::sliders_behind(Square square, Square king) const {
  const unsigned direction = geometry.direction[king][square];
  const auto slider = static_cast<Piece>(index(Piece::rook) - direction % 2);
  return geometry.rays[direction][square] & (pieces(slider) | pieces(Piece::queen));
}

// SAN tells a piece from its rivals by its file, failing that by its rank, and failing that by both.
inline void Position::disambiguate(MovePattern& pattern, Square from, Bitboard rivals) {
  const bool shares_file = (rivals & file_squares(file_of(from))) != 0;
  const bool shares_rank = (rivals & rank_squares(rank_of(from))) != 0;
  pattern.from_file = !shares_file || shares_rank ? static_cast<std::uint8_t>(file_of(from)) : no_file;
  pattern.from_rank = shares_file ? static_cast<std::uint8_t>(rank_of(from)) : no_rank;
}

inline void Position::move_piece(Piece piece, Square from, Square to, bool capture) {
  const Bitboard both = bit(from) | bit(to);
  if ((castlers_ & both) != 0) [[unlikely]] {
    lose_castling_rights(from, to);
  }
  for (Bitboard& squares : pieces_) {
    squares &= ~bit(to);
  }
  pieces_[index(piece) - 1] ^= both;
  sides_[index(side_)] ^= both;
  sides_[index(opponent(side_))] &= ~bit(to);

  const unsigned pawn = piece == Piece::pawn ? 1 : 0;
  const unsigned double_step = pawn & ((from ^ to) == 16 ? 1 : 0);
  en_passant_ = static_cast<std::uint8_t>(no_square ^ ((no_square ^ ((from + to) / 2)) & -double_step));
  halfmove_clock_ = (halfmove_clock_ + 1) & ((pawn | (capture ? 1 : 0)) - 1);
}

inline void Position::pass_turn() {
  move_number_ += index(side_);
  side_ = opponent(side_);
}

// This plays an ordinary move that is legal and spelled as SAN. It hands all else to `play_unusual`.
[[gnu::always_inline]] inline Played Position::play(MovePattern pattern) {
  if (pattern.kind != MoveKind::normal || pattern.promotion != Piece::none || pattern.piece == Piece::pawn)
      [[unlikely]] {
    return play_unusual(pattern);
  }
  const Side us = side_;
  const Side them = opponent(us);
  const Square to = pattern.to;
  const unsigned pawn = pattern.piece == Piece::none ? 1 : 0;
  const auto piece = static_cast<Piece>(index(pattern.piece) + pawn);
  const bool capture = has(pieces(them), to);

  // Which piece moves, and how would SAN name it?
  Bitboard movers = origins(us, piece, to, capture) & pieces(us, piece);
  MovePattern san;
  if (several(movers)) [[unlikely]] {
    const Bitboard legal = legal_among(movers, piece, to);
    movers = legal & named_squares(pattern);
    if (several(movers)) return {};
    if (movers != 0 && movers != legal) disambiguate(san, first(movers), legal ^ movers);
  }
  if (movers == 0) [[unlikely]] {
    return play_unusual(pattern);
  }
  const Square from = first(movers);
  const unsigned san_file = san.from_file ^ ((san.from_file ^ file_of(from)) & -(pawn & (capture ? 1 : 0)));
  const Bitboard obstacles =
      (between(from, to) & occupied()) | (bit(to) & (pieces(us) | (back_ranks & -Bitboard{pawn})));
  if (obstacles != 0 || pattern.from_file != san_file || pattern.from_rank != san.from_rank) [[unlikely]] {
    return play_unusual(pattern);
  }

  // Is the king safe? Only a check, a king's move or a possible pin calls for a closer look.
  const Bitboard dangers = checkers_ | (movers & pieces(Piece::king)) | (sliders_behind(from, king(us)) & pieces(them));
  if (dangers != 0 && checkers_after(piece, from, to) != 0) [[unlikely]] {
    return {};
  }

  // Does it give check, itself or by uncovering another piece?
  const Square their_king = king(them);
  const bool uncovers = (sliders_behind(from, their_king) & pieces(us)) != 0;
  const bool aims = has(attacks(them, piece, their_king), to) & ((between(their_king, to) & occupied() & ~movers) == 0);
  move_piece(piece, from, to, capture);
  pass_turn();
  checkers_ = 0;
  if (uncovers | aims) [[unlikely]] {
    find_checkers();
    return {.legal = true, .capture = capture, .check = in_check(), .mate = is_checkmate(), .canonical = true};
  }
  return {.legal = true, .capture = capture, .canonical = true};
}

}  // namespace pgncheck::chess
