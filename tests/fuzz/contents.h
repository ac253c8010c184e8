#pragma once

#include <map>
#include <string>
#include <vector>

#include "parser/options.h"
#include "parser/tree.h"

namespace pgncheck::test {

// What one game says, however it is spelled and laid out. It shares nothing with the Meaning that it judges.
struct Contents {
  struct Move {
    MoveSpelling spelling;
    Ply ply;
    bool is_in_variation;
    char check_sign = 0;
    std::string garbled;
  };

  Game game;
  std::map<std::string, std::string> tags;
  std::vector<Move> moves;
  std::vector<std::string> comments;  // without white space, and with one kind of bracket
  std::string text;                   // likewise
  std::vector<std::string> nags;
};

std::vector<Contents> contents_of(std::string_view pgn, const ParseOptions& options);

// Throws std::logic_error unless `is` has every tag, move, sign, comment and NAG of `was`. It may have more, but no
// other moves.
void require_nothing_lost(const Contents& was, const Contents& is);

}  // namespace pgncheck::test
