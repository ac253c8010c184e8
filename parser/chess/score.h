// A line of play as somebody wrote it down, with all that the text says about it.
#pragma once

#include <string_view>
#include <vector>

#include "lexer/outcome.h"
#include "lexer/spelling/description.h"
#include "parser/chess/position.h"
#include "parser/chess/san.h"

namespace pgncheck::chess {

struct Written {
  enum class Form : std::uint8_t { move, described, garbled, unreadable };

  MovePattern pattern;  // of a described move: as it was read, if it was
  Description description;
  Form form = Form::move;
  char check_sign = 0;
  std::uint8_t missing_before = 0;  // moves, as its number shows
  bool is_echo = false;             // the same move stands a little earlier, with the same false sign
  std::string_view text;            // without its signs
};

// Another line that starts where a move of the score does.
struct Branch {
  std::vector<Written> moves;
  bool is_outer = false;  // the score is a variation, and this is the line around it
};

struct Score {
  Position start;
  std::vector<Written> moves;
  std::vector<std::vector<Branch>> branches;  // for each move
  std::size_t first_movable = 0;              // no move can be added or taken out before this one
  Outcome outcome = Outcome::missing;         // none for a variation
  bool marks_captures = false;                // the game has an "x" somewhere
  bool marks_checks = false;
  PieceLetters letters = english_letters;
};

}  // namespace pgncheck::chess
