#pragma once

#include "app/engine/copies/identity.h"
#include "app/engine/meaning/meaning.h"

namespace pgncheck {

struct GamePlace {
  std::uint64_t document;
  std::uint64_t index;
  std::uint64_t line;
};

// A line of fewer plies is often played twice.
inline constexpr std::size_t telling_plies = 20;

// All that says whether a game is a copy of another.
struct GameRecord {
  GamePlace place;
  bool is_sound;
  Identity identity;
  Meaning meaning;

  // Whether the two are one game. `other` must not be the longer.
  bool is_same_game(const GameRecord& other) const;
  // Whether nothing is lost if `other`, which is the same game, is left out.
  bool replaces(const GameRecord& other) const;

  // As bytes for this process to read back, which start with the place.
  void write(std::string& bytes) const;
  void read(std::string_view bytes);
};

}  // namespace pgncheck
