#pragma once

#include "app/engine/choose/selection.h"
#include "app/engine/read/window.h"

namespace pgncheck {

struct ChosenGame {
  const Batch& batch;
  const Game& game;
  std::uint64_t index;  // from 1 in its document

  // The `game` of the Finding of one of its diagnostics.
  std::optional<std::uint64_t> index_for(const Diagnostic& diagnostic) const {
    return diagnostic.outside_game ? std::nullopt : std::optional(index);
  }
};

// The games of a window that a report or a table is to show.
inline std::vector<ChosenGame> chosen_games(const Window& window, const Selection& selection) {
  // A game that is too large to read can answer no condition, and its error must be seen.
  const bool takes_all = selection.takes_all() || window.is_passed_over;
  std::vector<ChosenGame> chosen;
  std::uint64_t index = window.games_before;
  for (const Game& game : window.batch.games) {
    ++index;
    if (takes_all || selection.takes(window.batch, game, index)) chosen.push_back({window.batch, game, index});
  }
  return chosen;
}

}  // namespace pgncheck
