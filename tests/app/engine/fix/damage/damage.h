#pragma once

#include <functional>
#include <optional>
#include <random>
#include <string>
#include <vector>

namespace pgncheck::test {

// Puts `text` in place of some bytes of a game.
struct Damage {
  std::size_t begin;
  std::size_t end;
  std::string text;

  std::string done_to(std::string game) const { return game.replace(begin, end - begin, text); }
};

struct DamageKind {
  std::string name;
  // Nothing if the game has no place for it.
  std::function<std::optional<Damage>(std::string_view game, std::mt19937& random)> choose;
  bool spans_games = false;  // it is given two of them
};

const std::vector<DamageKind>& damage_kinds();

}  // namespace pgncheck::test
