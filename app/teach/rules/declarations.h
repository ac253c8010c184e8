#pragma once

#include "app/teach/rules/parser.h"
#include "app/teach/rules/rule_set.h"

namespace pgncheck::rules {

// Gives each symbol its attributes, and room for their equations.
void declare_attributes(RuleSet& rules, RuleText& text);

// Reports a name that is no non-terminal.
std::optional<Symbol> look_up_symbol(RuleSet& rules, Span name);

}  // namespace pgncheck::rules
