#pragma once

#include <string>
#include <vector>

#include "app/teach/rules/annotator.h"

namespace pgncheck::test {

inline ParseOptions options_of(Dialect dialect) {
  ParseOptions options;
  options.use_dialect(dialect);
  return options;
}

inline const rules::Datum& value_named(const rules::Evaluation& values, rules::NodeIndex node,
                                       const rules::RuleSet& rules, std::string_view name) {
  return values.value({node, rules.of(*values.tree()[node].symbol).find(name)});
}

// One line for each game, and for File: its values, and then its faults. Or else the faults of the rules.
inline std::string run_rules(std::string_view text, std::string_view pgn, Dialect dialect = Dialect::simple) {
  const rules::RuleSet rules(NotationFile("r.ag", text));
  if (rules.file.has_errors()) return rules.file.rendered({.one_line = true});
  std::string lines;
  const auto add_line = [&](const rules::Evaluation& values, rules::NodeIndex node) {
    std::string line;
    for (std::size_t index = 0; values.is_complete() && index < values.attributes_of(node).size(); ++index)
      line += (line.empty() ? "" : " ") + rules::shown(values.value({node, index}));
    for (const rules::RuleFault& fault : values.faults())
      line += " [" + std::to_string(values.tree()[fault.node].location.column) + ": " + fault.message.text() + "]";
    lines += (lines.empty() ? "" : "\n") + line;
  };
  rules::Annotator annotator(rules, dialect, [&](const Game& /*game*/, const rules::Evaluation& values) {
    add_line(values, rules::game_node);
  });
  annotator.read(whole_window(pgn, options_of(dialect)), options_of(dialect));
  if (const rules::Evaluation* const file = annotator.finish()) add_line(*file, 0);
  return lines;
}

}  // namespace pgncheck::test
