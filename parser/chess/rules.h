// What a variant changes. The class `Rules` is standard chess, and each variant in rules.cpp overrides a little of it.
// A Position asks its rules only if it is a variant's, so standard chess pays nothing for them.
#pragma once

#include <string_view>

#include "lexer/outcome.h"
#include "parser/chess/position.h"

namespace pgncheck::chess {

// Why a move that a piece can make is not allowed.
enum class Objection : std::uint8_t {
  none,
  game_is_over,
  king_in_check,
  capture_is_compulsory,
  king_captures,
  own_king_explodes,
  gives_check,
};

struct Traits {
  std::string_view start;  // a FEN; empty for the usual position
  bool has_drops = false;
  bool counts_checks = false;
  bool has_castling = true;
  bool king_is_ordinary = false;  // a side may have any number of them, and a pawn may become one
  bool one_king_is_enough = false;
  bool has_pawns_on_first_rank = false;
  bool lone_king_can_win = false;
};

class Rules {
 public:
  constexpr explicit Rules(Traits own = {}) : traits(own) {}

  // The pieces that would give check to a king of `side` on `square`, if just the squares in `blockers` are occupied.
  virtual Bitboard king_attackers(const Position& position, Side side, Square square, Bitboard blockers) const;
  virtual Objection objection(const Position& position, Move move) const;
  // Adds what else a move does, once its piece has moved.
  virtual void finish_move(const Position& /*before*/, Move /*move*/, Position& /*after*/) const {}
  // The result, if the variant's own rule has ended the game.
  virtual Outcome own_outcome(const Position& /*position*/) const { return Outcome::missing; }
  // Whether neither side has the material to win.
  virtual bool is_insufficient(const Position& position) const;

  Traits traits;

 protected:
  ~Rules() = default;
};

// For any variant but `unsupported`.
const Rules& rules_of(Variant variant);

inline const Rules& rules_of(const Position& position) { return rules_of(position.variant()); }

}  // namespace pgncheck::chess
