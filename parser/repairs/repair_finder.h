#pragma once

#include <functional>
#include <memory>

#include "parser/tree_builder.h"

namespace pgncheck {

// Looks for the miscopied move behind a fault that the board has found. It reports nothing.
class RepairFinder {
 public:
  // Reads the game that starts there once more, for its tree. Without one, no repair is found.
  using TreeReader = std::function<void(const char* game, TreeBuilder& builder)>;

  RepairFinder(const Text& text, TreeReader read_tree, bool weighs_guesses)
      : text_(text), read_tree_(std::move(read_tree)), weighs_guesses_(weighs_guesses) {}

  void begin_game(const char* at) {
    game_ = at;
    has_tree_ = false;
  }

  // Gives `fault` its repairs, and a note for each. It is where the replay of `line` ends, or it is a false sign.
  void add_repairs(Diagnostic& fault, const Line& line);

 private:
  const Text& text_;
  TreeReader read_tree_;
  bool weighs_guesses_;
  const char* game_ = nullptr;
  bool has_tree_ = false;
  TreeBuilder builder_;
  std::int64_t budget_ = 0;  // in positions, for the whole game
  std::int64_t kept_for_errors_ = 0;
};

}  // namespace pgncheck
