#pragma once

#include "app/engine/copies/copies.h"
#include "parser/parse.h"

namespace pgncheck::test {

// For each game the index of the one that is kept in its place, from 1; or 0.
inline std::vector<std::uint64_t> originals_in(std::string_view pgn) {
  const Text text(pgn);
  RecordedGames games;
  TreeBuilder builder([&](const Tree& tree) { games.add(text, tree, tree.game.valid, {}); });
  Batch batch;
  parse(text, text.all(), {}, batch, builder);
  Copies copies;
  copies.add(games);
  copies.compare();
  std::vector<std::uint64_t> originals;
  for (std::size_t ordinal = 0; ordinal < copies.games(); ++ordinal) {
    const std::optional<Copies::Original> original = copies.original_of(ordinal);
    originals.push_back(original && original->replaces ? original->ordinal + 1 : 0);
  }
  return originals;
}

}  // namespace pgncheck::test
