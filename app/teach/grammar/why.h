#pragma once

#include "app/teach/grammar/derivations.h"

namespace pgncheck {

// Why one terminal, or ε, is in one set.
struct Reason {
  std::string set;  // "FIRST(Reply)"
  std::string member;
  std::vector<DerivationStep> steps;
};

// Answers "move in FIRST(Reply)", or "FOLLOW(Turn)" for all its members. Throws Refusal.
std::vector<Reason> reasons_for(std::string_view question, const Ll1Analysis& analysis);

}  // namespace pgncheck
