#pragma once

#include <string>
#include <vector>

#include "app/teach/grammar/grammar.h"

namespace pgncheck {

// What to print. If nothing is chosen: the productions, the attributes and the rules.
struct GrammarParts {
  bool productions = false;
  bool first = false;
  bool follow = false;
  bool table = false;
  bool conflicts = false;        // each of them, with an input that meets it
  std::vector<std::string> why;  // questions for `reasons_for`

  bool any() const { return productions || first || follow || table || conflicts || !why.empty(); }
};

// These two throw Refusal for a question that has no answer.
std::string grammar_text(const Grammar& grammar, const GrammarParts& parts, bool markdown);
// Always with the productions, the attributes and the rules.
std::string grammar_json(const Grammar& grammar, const GrammarParts& parts);

// The rules of the course's grammar, as `pgncheck attributes` reads them.
std::string core_rule_file();

}  // namespace pgncheck
