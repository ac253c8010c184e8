// Sets of squares, and how pieces move across them. No instruction here is beyond a plain x86-64 or ARM.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "parser/chess/types.h"

namespace pgncheck::chess {

// Bit n stands for square n.
using Bitboard = std::uint64_t;

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr bool has(Bitboard squares, Square square) { return ((squares >> square) & 1U) != 0; }
constexpr bool several(Bitboard squares) { return (squares & (squares - 1)) != 0; }
constexpr Bitboard file_squares(unsigned file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_squares(unsigned rank) { return Bitboard{0xff} << (8 * rank); }
inline constexpr Bitboard every_square = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xaa55aa55aa55aa55;
inline constexpr Bitboard centre = 0x0000001818000000;
inline constexpr Bitboard back_ranks = rank_squares(0) | rank_squares(7);

// The lowest and the highest square of a set that is not empty.
constexpr Square first(Bitboard squares) { return static_cast<unsigned>(std::countr_zero(squares)); }
constexpr Square last(Bitboard squares) { return 63 - static_cast<Square>(std::countl_zero(squares)); }

// For `for (Square square : Squares(set))`.
class Squares {
 public:
  constexpr explicit Squares(Bitboard squares) : rest_(squares) {}
  [[nodiscard]] constexpr Squares begin() const { return *this; }
  [[nodiscard]] static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return first(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const Squares&) const = default;

 private:
  Bitboard rest_;
};

template <typename T>
using BySquare = std::array<T, 64>;

// What SAN implies by a piece letter and a from-file. Masks like these let one branch-free path serve every piece.
struct alignas(128) MoveRule {
  std::array<Bitboard, 6> moved;  // for pawn to king: every square if that is the piece, else none
  Bitboard from;                  // where it may start; nowhere if it takes a rival to justify the spelling
  Bitboard onto_empty;            // where it may land without capturing
  Bitboard onto_enemy;            // where it may capture
  std::size_t column;             // its place in `Geometry::origins`
  Piece piece;
};

// Filled by the compiler, so that start-up costs nothing.
struct Geometry {
  // By piece, with the pawn's capture under `Piece::pawn` and its push under `Piece::none`. One cache line.
  using ByPiece = std::array<Bitboard, 8>;

  std::array<BySquare<ByPiece>, 2> origins;                // [side][to]
  BySquare<BySquare<Bitboard>> between;                    // [from][to]
  BySquare<BySquare<Bitboard>> beyond;                     // [from][to]: the rest of that line
  std::array<std::array<MoveRule, 8>, no_file + 1> rules;  // [from-file][piece letter]
  std::array<Bitboard, no_file + 1> named_file;            // every square for `no_file`
  std::array<Bitboard, no_rank + 1> named_rank;            // every square for `no_rank`
};
extern const Geometry geometry;

// The squares from which a piece moves to `to` on an empty board. `captures` matters only to a pawn.
inline Bitboard origins(Side side, Piece piece, Square to, bool captures) {
  return geometry.origins[index(side)][to][piece == Piece::pawn && !captures ? 0 : index(piece)];
}

// The squares that a piece on `from` attacks on an empty board.
inline Bitboard attacks(Side side, Piece piece, Square from) { return origins(opponent(side), piece, from, true); }

// The squares strictly between two that share a line; otherwise none.
inline Bitboard between(Square from, Square to) { return geometry.between[from][to]; }

// The from-squares that a pattern allows.
inline Bitboard named_squares(MovePattern pattern) {
  return geometry.named_file[pattern.from_file] & geometry.named_rank[pattern.from_rank];
}

}  // namespace pgncheck::chess
