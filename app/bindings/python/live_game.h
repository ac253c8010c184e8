#pragma once

// In Python a move or a variation is a part of its game: it shows the game's edits, and the game shows its edits.

#include <cstdint>
#include <memory>
#include <vector>

#include "app/bindings/include/pgncheck/api.h"

namespace pgncheck::python {

class GamePart {
 public:
  // The whole of a game that no other part knows.
  explicit GamePart(api::Game game);

  // Once it is removed, these give it as it last was.
  const api::Game& game();
  const api::Path& path();
  const api::Move& move();
  const api::Variation& line();
  bool is_removed();

  GamePart child(std::size_t index);
  GamePart whole();
  // It is the same for all parts of a game.
  std::uint64_t identity() const { return stretch_->identity; }

  // `removed` are the paths that the edit took out of the game, in its order: a variation, or a move with the rest of
  // its line.
  void replace_game(api::Game edited, std::vector<api::Path> removed);

 private:
  // A time in which paths keep their meaning. A part catches up with later ones when it is used.
  struct Stretch {
    Stretch(api::Game first, std::uint64_t of) : game(std::move(first)), identity(of) {}
    Stretch(const Stretch&) = delete;
    Stretch& operator=(const Stretch&) = delete;
    ~Stretch();

    api::Game game;
    std::uint64_t identity;
    std::vector<api::Path> removed;  // at its end
    std::shared_ptr<Stretch> next;
  };

  void catch_up();
  const api::Variation& line_within(std::size_t steps);

  std::shared_ptr<Stretch> stretch_;
  api::Path path_;
  bool is_removed_ = false;
};

}  // namespace pgncheck::python
