#pragma once

// From what the parser gives, which are views into its text, to the library's values.

#include "app/bindings/shared/chosen_windows.h"

namespace pgncheck {

// The library's games, a window at a time. A window is parsed twice: first to learn where its games end and which are
// wanted, and then for their trees.
class GameQueue {
 public:
  GameQueue(const NamedSource& source, const api::Options& options);

  // Reads one more window, which may hold no wanted game. False at the end.
  bool read_more();
  bool has_game() const { return !games_.empty(); }
  api::Game take_game();

  std::vector<std::string> warnings() const { return windows_.warnings(); }

 private:
  ChosenWindows windows_;
  ParseOptions in_full_;
  std::deque<api::Game> games_;
};

}  // namespace pgncheck
