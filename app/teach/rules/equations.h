#pragma once

#include "app/teach/rules/parser.h"
#include "app/teach/rules/rule_set.h"

namespace pgncheck::rules {

// Checks the productions, equations and conditions of the text, and moves them into the rules.
void add_written_rules(RuleSet& rules, RuleText& text);

// Where no equation is written, an inherited attribute is copied down and a synthesized one is combined up. Reports the
// attributes of the core language that are left without a value.
void add_default_rules(RuleSet& rules, const RuleText& text);

}  // namespace pgncheck::rules
