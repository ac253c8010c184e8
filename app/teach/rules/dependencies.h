#pragma once

// What the equations need of each other, whatever the game is.

#include "app/teach/rules/rule_set.h"

namespace pgncheck::rules {

// One thing that a term reads.
struct Read {
  enum class Which : std::uint8_t {
    same,     // the child that inherits the value
    earlier,  // one to its left
    any,
  };

  std::size_t place;
  Which which;
  const Term* term;  // an attribute, a fact or a symbol
};

// `target` is the place whose attribute the term defines.
std::vector<Read> reads_of(const Term& term, std::size_t target);

// Reports an attribute that needs its own value in some tree, if there is one.
void report_cycle(RuleSet& rules);

// Says whether the rules are S-attributed, L-attributed or neither.
void classify(RuleSet& rules);

}  // namespace pgncheck::rules
