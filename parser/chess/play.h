// The part of Position that runs for every move of every game. Include position.h, which includes this.
//
// A mispredicted branch costs as much as half a move, so the kind of piece and whether it captures select table rows
// and masks, and only what is rare is a branch.
#pragma once

#include <utility>

#include "parser/chess/position.h"

namespace pgncheck::chess {

// The bishops, rooks and queens of both sides that would attack `target` on an empty board.
inline Bitboard Position::sliders_aiming_at(Square target) const {
  return (attacks(Side::black, Piece::bishop, target) & (pieces(Piece::bishop) | pieces(Piece::queen))) |
         (attacks(Side::black, Piece::rook, target) & (pieces(Piece::rook) | pieces(Piece::queen)));
}

// Those that aim at `king` through `square`. Only they can pin its piece, or be uncovered by it.
inline Bitboard Position::sliders_behind(Square square, Square king) const {
  return geometry.beyond[king][square] & sliders_aiming_at(king);
}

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

// The caller updates `our_king_`, so that other moves need not ask whether it moved.
inline void Position::move_piece(const MoveRule& rule, Bitboard mover, Square to) {
  const Square from = first(mover);
  const Bitboard target = bit(to);
  const Bitboard both = mover | target;
  if ((castlers_ & both) != 0) [[unlikely]] {
    lose_castling_rights(from, to);
  }
  const std::array<Bitboard, 6> moved = rule.moved;  // a copy cannot alias `pieces_`, so the loop is vectorised
  const Bitboard is_pawn = moved[0];
  passed_ = between(to, from) & is_pawn;
  halfmove_clock_ = (halfmove_clock_ + 1) * (((theirs_ & target) | is_pawn) == 0 ? 1 : 0);
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    pieces_[i] = (pieces_[i] & ~target) ^ (both & moved[i]);
  }
  ours_ ^= both;
  theirs_ &= ~target;
}

inline void Position::pass_turn() {
  ++ply_;
  std::swap(ours_, theirs_);
  std::swap(our_king_, their_king_);
}

// This plays an ordinary move that is spelled as SAN. It hands all else to `play_unusual`.
[[gnu::always_inline]] inline Played Position::play(const MovePattern& pattern) {
  if (pattern.kind != MoveKind::normal || pattern.promotion != Piece::none || pattern.from_rank != no_rank)
      [[unlikely]] {
    return play_unusual(pattern);
  }
  const MoveRule& rule = geometry.rules[pattern.from_file][index(pattern.piece)];
  const auto& mover_origins = geometry.origins[index(side_to_move())];
  const Square to = pattern.to;

  // Which piece moves?
  Bitboard mover = mover_origins[to][rule.column] & rule.from & pieces(rule.piece) & ours_;
  if (mover == 0 || several(mover)) [[unlikely]] {
    mover = named_mover(pattern);
    if (mover == 0) return play_unusual(pattern);
  }
  const Square from = first(mover);
  const Bitboard targets = (rule.onto_empty & ~occupied()) | (rule.onto_enemy & theirs_);
  if (!has(targets, to) || (between(to, from) & occupied()) != 0) [[unlikely]] {
    return play_unusual(pattern);
  }

  // Is the king safe? Only a check, a king's move or a possible pin calls for a closer look.
  if (in_check_ || pattern.piece == Piece::king || (sliders_behind(from, our_king_) & theirs_) != 0) [[unlikely]] {
    if (checkers_after(rule.piece, from, to) != 0) return {};
    our_king_ = from == our_king_ ? pattern.to : our_king_;
    in_check_ = false;
  }

  const bool capture = has(theirs_, to);
  move_piece(rule, mover, to);
  pass_turn();

  // Is the new side to move in check, from the piece itself or from one that it uncovered?
  const Bitboard clear = static_cast<Bitboard>((between(our_king_, to) & occupied()) == 0) << to;
  const Bitboard direct = mover_origins[our_king_][index(rule.piece)] & clear;
  if ((direct | (sliders_behind(from, our_king_) & theirs_)) != 0) [[unlikely]] {
    in_check_ = direct != 0 || checkers() != 0;
    return {.legal = true, .capture = capture, .check = in_check_, .mate = is_checkmate(), .canonical = true};
  }
  return {.legal = true, .capture = capture, .canonical = true};
}

}  // namespace pgncheck::chess
