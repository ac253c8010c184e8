#pragma once

// What the commands in a move's comments say, as Lichess, Chess.com and ChessBase write them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parser/chess/types.h"

namespace pgncheck {

// An arrow, or a marked square, which has no `from`.
struct Drawing {
  chess::Square from = chess::no_square;
  chess::Square to = 0;
  std::string_view color;  // green, red, yellow or blue; empty for any other
};

struct Commands {
  std::optional<double> clock;  // the seconds that are left
  std::optional<double> eval;   // in pawns, for White
  std::optional<int> mate;      // in so many moves; negative if Black gives it
  std::vector<Drawing> drawings;

  // The first value of each kind holds. If there is a `rest`, the words that gave no number are added to it, with one
  // space before each.
  void read(std::string_view comment, std::string* rest = nullptr);
};

}  // namespace pgncheck
