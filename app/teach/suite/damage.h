#pragma once

// Invalid files that are one token away from a sentence.

#include <optional>
#include <tuple>

#include "app/teach/suite/dice.h"
#include "app/teach/suite/sentence.h"

namespace pgncheck::suite {

struct Damage {
  Topic kind;  // lost, added or swapped
  std::string_view terminal;

  bool operator<(const Damage& other) const { return std::tie(kind, terminal) < std::tie(other.kind, other.terminal); }
};

struct Damaged {
  Sentence sentence;
  std::string tests;
};

// Every kind, for every terminal that can stand outside a comment. An optional one cannot be lost.
std::vector<Damage> all_damages(const Grammar& grammar);

// Does it at a random place. Nothing comes of it if the sentence has no such place, or would still be in the language.
std::optional<Damaged> damaged(Sentence sentence, Damage damage, const Ll1Analysis& table, Dice& dice);

}  // namespace pgncheck::suite
