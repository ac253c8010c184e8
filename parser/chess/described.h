// What old books print and players write by hand, and only a board can read.
#pragma once

#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "lexer/spelling/description.h"
#include "parser/chess/position.h"

namespace pgncheck::chess {

// Where the rooks and knights stand that started on each wing.
class Twins {
 public:
  // The position must be at most a move of each kind of piece away from the last one.
  void follow(const Position& position);
  // `no_square` if it is gone, or was lost sight of.
  Square square(Side side, Piece piece, Wing wing) const;

 private:
  using Pair = std::array<std::uint8_t, 2>;  // the queen's and the king's

  std::array<std::array<Pair, 2>, 2> squares_{{{{{1, 6}, {0, 7}}}, {{{57, 62}, {56, 63}}}}};  // by side: knights, rooks
};

// Where the move may start and end, legal or not.
Bitboard described_movers(const Position& position, const Description& description, const Twins& twins = {});
Bitboard described_targets(const Position& position, const Description& description, const Twins& twins = {});

// The legal moves that fit it. Its signs rule a move out only if another one fits them.
std::vector<Move> described_moves(const Position& position, const Description& description, const Twins& twins = {});

// Gives the next move of a line, as it is written, or none at its end.
using LaterMoves = std::function<std::optional<std::variant<Description, MovePattern>>()>;

struct Narrowed {
  std::vector<Move> possible;        // after these the line can be played farthest
  std::vector<Move> with_all_signs;  // after these it can be played to its end, and no check lacks its sign
};

// Lets the later moves decide between several that fit.
Narrowed narrow_down(const Position& position, const Description& description, const Twins& twins,
                     const LaterMoves& later);

// "bc4" as the bishop's move, if no pawn can be meant. "bxc4" is a pawn's move as it stands, and stays one.
std::optional<MovePattern> bishop_in_small_letter(const Position& position, MovePattern pattern);

}  // namespace pgncheck::chess
