// The core language's attribute grammar, as a rule file.

#include <fmt/format.h>

#include <algorithm>

#include "app/teach/grammar/print.h"
#include "diagnostics/prose.h"

namespace pgncheck {
namespace {

std::string_view declared_type(const Attribute& attribute) {
  if (attribute.type == "list") return attribute.id == AttributeId::counts ? R"(list of number)" : R"(list of text)";
  if (attribute.type == "count" || attribute.type.starts_with("number")) return "number";
  return attribute.type == "boolean" ? "boolean" : "text";
}

// One line for each attribute, with all the symbols that have it.
std::string declarations(const Grammar& grammar) {
  std::vector<std::pair<std::string, std::string>> lines;
  for (const Production& production : grammar.productions) {
    for (const Attribute& one : production.attributes) {
      const std::string start =
          fmt::format("{:<11} {:<13} : {:<14}", flow_name(one.flow), one.name, declared_type(one));
      auto* const earlier = find_by(lines, &std::pair<std::string, std::string>::first, start);
      if (earlier == nullptr) lines.emplace_back(start, production.name);
      if (earlier != nullptr) earlier->second.append(", ").append(production.name);
    }
  }
  std::ranges::stable_sort(lines, {}, [](const auto& line) { return line.first.front(); });
  std::string text;
  for (const auto& [start, symbols] : lines) text += fmt::format("{} on {}\n", start, symbols);
  return text;
}

std::string equations(const Production& production) {
  std::string text = fmt::format("\n{} → {}\n", production.name, production.notation);
  for (const Requirement& one : production.conditions)
    text += fmt::format("  ✓ {} else \"{}\"\n", one.formula, with_backslashes(translated(one.meaning), "\"\\"));
  for (const Rule& one : production.rules) {
    text += fmt::format("  {} {:<21} = {}\n", flow_arrow(one.flow), one.target,
                        fmt::join(split(one.formula, '\n'), "\n      "));
  }
  return text;
}

}  // namespace

std::string core_rule_file() {
  std::string text = fmt::format("dialect {}\n\n", dialect_name(Dialect::simple)) + declarations(course_grammar());
  for (const Production& production : course_grammar().productions) text += equations(production);
  return text;
}

}  // namespace pgncheck
