#pragma once

#include <string>

#include "app/teach/grammar/grammar.h"

namespace pgncheck {

// What to print. If nothing is chosen: the productions, the attributes and the rules.
struct GrammarParts {
  bool first = false;
  bool follow = false;
  bool table = false;

  bool any() const { return first || follow || table; }
};

std::string grammar_text(const Grammar& grammar, GrammarParts parts, bool markdown);

// Always with the productions, the attributes and the rules.
std::string grammar_json(const Grammar& grammar, GrammarParts parts);

}  // namespace pgncheck
