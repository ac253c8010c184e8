#pragma once

// What a board adds to the text. Both replay the game, whether or not its diagnostics do.

#include <optional>

#include "app/cli/lsp/analysis.h"

namespace pgncheck::lsp {

// The replayed tree of the last game that starts before `place`.
std::optional<Tree> game_before(const Analysis& analysis, const char* place);

struct MoveInfo {
  Span span;
  std::string title;
  std::string board;  // both are empty if the position is not known
  std::string fen;
};

// The move at `place`, in the main line or a variation.
std::optional<MoveInfo> describe_move(const Analysis& analysis, const char* place);

struct MoveChoices {
  Span typed;                      // the start of a move, which a choice replaces
  std::string number;              // "12."
  bool needs_number = false;       // it is due, and not yet written
  std::vector<std::string> moves;  // every legal one
};

MoveChoices complete_move(const Analysis& analysis, const char* place);

}  // namespace pgncheck::lsp
