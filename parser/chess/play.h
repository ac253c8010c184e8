// The part of Position that runs for every move of every game. Include position.h, which includes this.
//
// A mispredicted branch costs as much as half a move, so the kind of piece and whether it captures select table rows
// and masks, and only what is rare is a branch.
#pragma once

#include "parser/chess/position.h"

namespace pgncheck::chess {

// The bishops, rooks and queens of both sides that would attack `target` on an empty board.
inline Bitboard Position::sliders_aiming_at(Square target) const {
  return (attacks(Side::black, Piece::bishop, target) & (pieces(Piece::bishop) | pieces(Piece::queen))) |
         (attacks(Side::black, Piece::rook, target) & (pieces(Piece::rook) | pieces(Piece::queen)));
}

// Whether an enemy aims at our king through `square`. Only then can its piece be pinned, or its leaving give check.
inline bool Position::shields_king(Square square) const { return (geometry.beyond[our_king_][square] & aiming_) != 0; }

inline Bitboard Position::attackers(Side side, Square target, Bitboard blockers) const {
  const auto in_reach = [&](Piece piece) { return origins(side, piece, target, true) & pieces(piece); };
  const Bitboard present = pieces(side) & blockers;
  Bitboard found = in_reach(Piece::pawn) | in_reach(Piece::knight) | in_reach(Piece::king);
  for (const Square from : Squares(sliders_aiming_at(target) & present)) {
    found |= static_cast<Bitboard>((between(target, from) & blockers) == 0) << from;
  }
  return found & present;
}

// SAN tells a piece from its rivals by its file, failing that by its rank, and failing that by both.
inline void Position::disambiguate(MovePattern& pattern, Square from, Bitboard rivals) {
  const bool shares_file = (rivals & file_squares(file_of(from))) != 0;
  const bool shares_rank = (rivals & rank_squares(rank_of(from))) != 0;
  pattern.from_file = !shares_file || shares_rank ? static_cast<std::uint8_t>(file_of(from)) : no_file;
  pattern.from_rank = shares_file ? static_cast<std::uint8_t>(rank_of(from)) : no_rank;
}

// Becomes `before` after a piece's move, which leaves the mover's king on `king`. `before` may be this position.
[[gnu::always_inline]] inline void Position::move_piece(const Position& before, const MoveRule& rule, Bitboard mover,
                                                        Square to, Square king) {
  const Bitboard target = bit(to);
  const Bitboard both = mover | target;
  castlers_ = before.castlers_;
  rights_ = before.rights_;
  if ((castlers_ & both) != 0) [[unlikely]]
    lose_castling_rights(before, first(mover), to);

  const Bitboard movers = before.ours_ ^ both;
  const Bitboard is_pawn = rule.moved[0];
  passed_ = between(to, first(mover)) & is_pawn;
  halfmove_clock_ = (before.halfmove_clock_ + 1) * (((before.theirs_ & target) | is_pawn) == 0 ? 1 : 0);
  ours_ = before.theirs_ & ~target;
  theirs_ = movers;
  our_king_ = before.their_king_;
  their_king_ = static_cast<std::uint8_t>(king);
  ply_ = before.ply_ + 1;
  std::array<Bitboard, 6> after;  // it can alias nothing, so the loop is vectorised
  for (std::size_t i = 0; i < after.size(); ++i) after[i] = (before.pieces_[i] & ~target) ^ (both & rule.moved[i]);
  pieces_ = after;
}

[[gnu::always_inline]] inline bool Position::play_ordinary(Piece letter, unsigned from_file, Square to,
                                                           Position& next) const {
  if (is_variant()) [[unlikely]]
    return false;
  const MoveRule& rule = geometry.rules[from_file][index(letter)];
  const auto& mover_origins = geometry.origins[index(side_to_move())];

  // Which piece moves?
  Bitboard mover = mover_origins[to][rule.column] & rule.from & pieces(rule.piece) & ours_;
  if (mover == 0 || several(mover)) [[unlikely]] {
    mover = named_mover(letter, from_file, to);
    if (mover == 0) return false;
  }
  const Square from = first(mover);
  const Bitboard targets = (rule.onto_empty & ~occupied()) | (rule.onto_enemy & theirs_);
  if (!has(targets, to) || (between(to, from) & occupied()) != 0) [[unlikely]]
    return false;

  // Is the king safe? Only a check, a king's move or a possible pin calls for a closer look.
  Square king = our_king_;
  if (letter == Piece::king || in_check_ || shields_king(from)) [[unlikely]] {
    if (checkers_after(rule.piece, from, to) != 0) return false;
    king = from == king ? to : king;
  }
  next.move_piece(*this, rule, mover, to, king);
  next.variant_ = Variant::standard;
  next.tally_ = {};

  // Is the new side to move in check, from the piece itself or from one that it uncovered?
  const Bitboard out_of_reach = ~mover_origins[next.our_king_][index(rule.piece)] & bit(to);
  next.in_check_ = (out_of_reach | (between(next.our_king_, to) & next.occupied())) == 0;
  next.aiming_ = next.sliders_aiming_at(next.our_king_) & next.theirs_;
  if (next.shields_king(from)) [[unlikely]]
    next.in_check_ = next.attackers(side_to_move(), next.our_king_, next.occupied()) != 0;
  return true;
}

}  // namespace pgncheck::chess
