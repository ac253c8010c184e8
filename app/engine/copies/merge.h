#pragma once

// Makes one game of several. The new game is read back, and is used only if it holds all that they did.

#include <span>
#include <string>
#include <vector>

#include "parser/options.h"

namespace pgncheck {

struct GameText {
  std::string text;
  const ParseOptions* options;  // of its file
};

// Games are named by their places among those that were given.
struct MergedGames {
  // Of a tag that two of them disagree on. The values are unescaped.
  struct Choice {
    std::size_t game;  // that had the other value
    std::string name;
    std::string other;
    std::string kept;
  };

  std::vector<std::size_t> games;  // the first is the one whose place it takes, and whose piece letters it has
  std::string text;                // in export format; or empty if the first holds all, and stays as it is
  std::vector<Choice> choices;
};

struct MergeResult {
  std::vector<MergedGames> merged;
  // A game that stays as it is, and the one that it should have joined.
  std::vector<std::pair<std::size_t, std::size_t>> refused;
};

// Each set of games that are the same one becomes one, with the longest line and with the notes and tags of all. A
// game with errors takes part if `fix` can mend it, or if it has nothing to add.
MergeResult merge_copies(std::span<const GameText> games);

// The games that start from one position become one tree, whose main line is the first's. It has the tags that they
// share; the others are a comment at the end of each line.
MergeResult fold_lines(std::span<const GameText> games);

}  // namespace pgncheck
