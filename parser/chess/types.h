// Squares, and moves on a board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "lexer/outcome.h"
#include "lexer/spelling/pieces.h"

namespace pgncheck::chess {

inline constexpr std::array all_pieces{Piece::pawn, Piece::knight, Piece::bishop,
                                       Piece::rook, Piece::queen,  Piece::king};

// a1 is 0, h1 is 7 and h8 is 63. Files and ranks count from 0.
using Square = std::size_t;  // as wide as an address, since it mostly indexes tables
inline constexpr Square no_square = 64;
inline constexpr std::uint8_t no_file = 8;
inline constexpr std::uint8_t no_rank = 8;

constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }
constexpr std::size_t index(Piece piece) { return static_cast<std::size_t>(piece); }
constexpr Side opponent(Side side) { return static_cast<Side>(index(side) ^ 1U); }
constexpr bool is_promotion_piece(Piece piece) { return piece >= Piece::knight && piece <= Piece::queen; }

constexpr Square square_at(unsigned file, unsigned rank) { return Square{rank} * 8 + file; }
constexpr unsigned file_of(Square square) { return square % 8; }
constexpr unsigned rank_of(Square square) { return static_cast<unsigned>(square / 8); }

// The rank that `side` counts as `rank`: 0 is its back rank, and 7 is where its pawns promote.
constexpr unsigned own_rank(Side side, unsigned rank) { return side == Side::white ? rank : 7 - rank; }

// The square that a pawn of `side` has just left when it steps to `square`.
constexpr Square behind(Side side, Square square) { return side == Side::white ? square - 8 : square + 8; }

constexpr Outcome win_of(Side side) { return side == Side::white ? Outcome::white_wins : Outcome::black_wins; }

inline constexpr std::array both_wings{MoveKind::short_castle, MoveKind::long_castle};

constexpr bool is_castling(MoveKind kind) { return kind == MoveKind::short_castle || kind == MoveKind::long_castle; }

// A move on a board. Castling and the null move need only their kind, and a drop has no `from`.
struct Move {
  MoveKind kind = MoveKind::normal;
  Piece piece = Piece::none;
  Piece promotion = Piece::none;
  Square from = 0;
  Square to = 0;

  bool operator==(const Move&) const = default;
};

// What a spelling says about a move. Castling and the null move need only their kind.
struct alignas(8) MovePattern {
  MoveKind kind = MoveKind::normal;
  // The letter written. Without one: whatever stands on a full from-square (`g1f3`), and otherwise a pawn.
  Piece piece = Piece::none;
  std::uint8_t from_file = no_file;
  std::uint8_t from_rank = no_rank;
  std::uint8_t to = 0;
  Piece promotion = Piece::none;
  // Whether `x` was written. It rules no move out; it lets a pawn capture without naming its file (`xd6`).
  bool capture = false;

  [[nodiscard]] constexpr bool has_from_square() const { return from_file != no_file && from_rank != no_rank; }
  [[nodiscard]] constexpr Square from_square() const { return square_at(from_file, from_rank); }
  bool operator==(const MovePattern&) const = default;
};

}  // namespace pgncheck::chess
