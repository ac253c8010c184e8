// Why a written move cannot be played.
#pragma once

#include <string>
#include <vector>

#include "diagnostics/message.h"
#include "parser/chess/described.h"
#include "parser/chess/position.h"
#include "parser/chess/san.h"

namespace pgncheck::chess {

struct Explanation {
  Message reason;                       // "the knight on c3 is pinned by the bishop on b4"
  std::vector<std::string> candidates;  // if the pattern is ambiguous: the moves that fit it, in SAN

  [[nodiscard]] bool ambiguous() const { return !candidates.empty(); }
};

// "White's king has reached the centre", for a position that a variant's own rule has ended.
Message own_ending_in_words(const Position& position);

// The same for any ending but none.
Message ending_in_words(const Position& position, Ending ending);

// For a position that has an outcome.
Message why_game_is_over(const Position& position);

// For a pattern that `Position::play` refuses; for any other the explanation is empty.
Explanation explain(const Position& position, MovePattern pattern, const PieceLetters& letters = english_letters);
// For a description that no move fits, or several.
Explanation explain(const Position& position, const Description& description, const std::vector<Move>& fitting,
                    const PieceLetters& letters);

}  // namespace pgncheck::chess
