// The search for the slip behind a move that cannot be played, or whose sign is false.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "parser/chess/slips.h"

namespace pgncheck::chess {

struct Change {
  enum class Kind : std::uint8_t {
    none,
    respelled,
    replaced,
    exchanged,
    added,
    written_twice,
    removed,
    king_in_centre
  };

  Kind kind;
  std::size_t index;  // of a move of the score; an added move stands before it
  Position before;    // in the repaired line
  Move move;          // unless it takes one out

  bool takes_out() const { return kind >= Kind::written_twice; }
  bool shifts() const { return kind >= Kind::added; }
};

struct Solution {
  std::vector<Change> changes;  // in order
  Cost cost;
  std::optional<std::size_t> fails_at;  // a move of the score
  bool has_false_sign;                  // that it leaves
  bool is_bold;                         // it adds a turn, or changes a move beyond recognition
  bool is_common;                       // as the wrong rook is, or a move that is written twice
};

// The likeliest first. All play to the end if any does. `suspect` is a move with a false sign, which each must mend;
// without one they get past the first move that cannot be played. Each position that is tried comes off `budget`.
std::vector<Solution> find_solutions(const Score& score, std::optional<std::size_t> suspect, std::int64_t& budget);

// Whether a turn can be added after which the whole score plays, with no more wrong signs than it had before the fault.
bool fits_lost_turn(const Score& score, std::optional<std::size_t> suspect, std::int64_t& budget);

}  // namespace pgncheck::chess
