#pragma once

// From what the parser gives, which are views into its text, to the library's values.

#include "app/bindings/shared/chosen_windows.h"
#include "app/bindings/shared/game_data.h"

namespace pgncheck {

// The library's games, a window at a time. A window is parsed twice: first to learn where its games end and which are
// wanted, and then for their trees.
class GameQueue {
 public:
  GameQueue(const std::vector<NamedSource>& sources, const api::Options& options, ReadingExtras extras = {});

  // Reads one more window, which may hold no wanted game. False at the end.
  bool read_more();
  bool has_game() const { return !games_.empty(); }
  api::Game take_game();

  std::vector<std::string> warnings(bool is_at_end = true) const { return windows_.warnings(is_at_end); }

 private:
  GameSource source_in(const Window& window, const ChosenGame& chosen);

  ChosenWindows windows_;
  api::Options options_;  // with which a game is read again
  std::shared_ptr<const GameOrigin> origin_;
  std::size_t documents_ = 0;
  ParseOptions in_full_;
  std::deque<api::Game> games_;
};

// Reads one game again, from all that a game is made of.
api::Game game_from(GameSource source);
// Throws api::Error for a game that was too large to read.
GameSource source_of(const api::Game& game);

}  // namespace pgncheck
