// A score with some edits, and its replay.
#pragma once

#include <span>

#include "parser/chess/search.h"

namespace pgncheck::chess {

// One move of an edited score.
struct TrialMove {
  Written written;
  std::uint32_t index = 0;  // in the score; for an added move, of the one after it
  Change::Kind change = Change::Kind::none;
  bool is_paid_for = false;  // it is as the edit made it, so its signs say nothing
};

struct Replayed {
  Position position;
  Cost cost = 0;
  std::size_t moves = 0;
};

// Plays edited scores, and charges for what does not fit the text.
class Replayer {
 public:
  Replayer(const Score& score, std::optional<std::size_t> suspect, std::int64_t& budget)
      : score_(score), suspect_(suspect), budget_(budget) {}

  // Goes on until a move is illegal, the suspect keeps its false sign, or the cost passes `limit`. Says whether all
  // were played.
  bool play(Replayed& so_far, std::span<const TrialMove> steps, Cost limit, bool with_branches) const;
  Played play(Position& position, const Written& written) const;
  // Of the variations on a move, from the position before it.
  Cost branch_cost(const Position& position, const TrialMove& step) const;
  // Of a mate or stalemate that contradicts the result.
  Cost result_cost(const Position& last) const;

 private:
  const Score& score_;
  std::optional<std::size_t> suspect_;
  std::int64_t& budget_;
};

// What the text of a move means here.
MovePattern pattern_meant(const Position& position, const Written& written);

}  // namespace pgncheck::chess
