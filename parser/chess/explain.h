// Why a written move cannot be played.
#pragma once

#include <string>
#include <vector>

#include "diagnostics/message.h"
#include "parser/chess/position.h"
#include "parser/chess/san.h"

namespace pgncheck::chess {

struct Explanation {
  Message reason;                       // "the knight on c3 is pinned by the bishop on b4"
  std::vector<std::string> candidates;  // if the pattern is ambiguous: the moves that fit it, in SAN

  [[nodiscard]] bool ambiguous() const { return !candidates.empty(); }
};

// For a pattern that `Position::play` refuses; for any other the explanation is empty.
Explanation explain(const Position& position, MovePattern pattern, const PieceLetters& letters = english_letters);

}  // namespace pgncheck::chess
