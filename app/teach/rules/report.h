#pragma once

// Rules, values and faults, as text and as JSON.

#include "app/engine/tabulate/json_values.h"
#include "app/teach/rules/evaluation.h"

namespace pgncheck::rules {

Json datum_json(const Datum& value);
// An object with the node's attributes, or null if the evaluation has failed.
Json values_json(const Evaluation& values, NodeIndex node);
// "checks = 2, depth = 0"
std::string values_text(const Evaluation& values, NodeIndex node, std::size_t most = std::string::npos);

// "file", and if it has no errors "class" and "reason".
Json rules_json(const RuleSet& rules);
// The faults of a rule file, with the keys of a diagnostic of `pgncheck --json`.
Json notation_faults_json(const NotationFile& file, ColumnUnit unit);

// Where the faults of an evaluation are. File's have no text to point at, so they have no locator.
struct FaultPlace {
  std::string file;  // printable
  std::optional<std::uint64_t> game;
  Locator* locator = nullptr;
};

std::string fault_text(const RuleSet& rules, const Evaluation& values, const RuleFault& fault, const FaultPlace& place,
                       RenderStyle style);
Json fault_json(const RuleSet& rules, const Evaluation& values, const RuleFault& fault, const FaultPlace& place,
                ColumnUnit unit);

}  // namespace pgncheck::rules
