#include <fmt/format.h>

#include <algorithm>

#include "app/teach/grammar/ll1.h"
#include "app/teach/grammar/print.h"
#include "app/teach/grammar/print_evidence.h"
#include "app/teach/grammar/sheet.h"
#include "diagnostics/message.h"

namespace pgncheck {
namespace {

COUNTED(crowded_cells, "%1 cell holds more than one production, so the grammar is not LL(1).",
        "%1 cells hold more than one production, so the grammar is not LL(1).");

using SheetRows = std::vector<Sheet::Row>;

std::string spaced(const std::vector<std::string>& words) { return fmt::format("{}", fmt::join(words, " ")); }

void print_productions(Sheet& sheet, const Grammar& grammar) {
  sheet.heading(tr("Productions"));
  SheetRows productions;
  for (const Production& one : grammar.productions)
    productions.push_back({printable(one.name), "→", notation_of(one.right)});
  sheet.listing(productions);

  SheetRows terminals = {{tr("Terminal"), tr("Meaning")}};
  for (const Terminal& one : grammar.terminals) {
    if (!one.meaning.empty()) terminals.push_back({sheet.code(one.name), std::string(translated(one.meaning))});
  }
  if (terminals.size() > 1) sheet.table(terminals);
}

std::string type_phrase(std::string_view type) {
  const std::string_view name = type.substr(0, type.find('?'));
  return std::string(translated(name)).append(type.substr(name.size()));
}

void print_attributes(Sheet& sheet, const Grammar& grammar) {
  sheet.heading(tr("Attributes"));
  SheetRows rows = {{tr("Symbol"), tr("Attribute"), tr("Kind"), tr("Type"), tr("Meaning")}};
  for (const Production& production : grammar.productions) {
    for (const Attribute& one : production.attributes) {
      rows.push_back({std::string(&one == &production.attributes.front() ? production.name : ""), sheet.code(one.name),
                      fmt::format("{} {}", flow_arrow(one.flow), tr("%1{inherited|synthesized}", one.flow)),
                      type_phrase(one.type), std::string(translated(one.meaning))});
    }
  }
  sheet.table(rows);
  sheet.paragraph(tr("A type with ? may be none. A ply is a move number with a side, such as 12... for Black's."));
  if (grammar.dialect == Dialect::standard) sheet.paragraph(tr("A board exists only under --legal."));
}

void print_rules(Sheet& sheet, const Grammar& grammar) {
  sheet.heading(tr("Semantic rules and conditions"));
  sheet.paragraph(
      tr("↓ gives a child an inherited attribute, ↑ computes a synthesized one, and ✓ is a condition. A child that is "
         "absent counts 0."));
  if (grammar.dialect == Dialect::simple) {
    sheet.paragraph(tr("This is a rule file, which 'pgncheck attributes' can run. --rules prints it alone."));
    return sheet.verbatim(core_rule_file());
  }
  SheetRows rows;
  for (const Production& production : grammar.productions) {
    if (production.rules.empty()) continue;
    if (!rows.empty()) rows.emplace_back();
    rows.push_back({fmt::format("{} → {}", production.name, production.notation)});
    for (const Requirement& one : production.conditions)
      rows.push_back({fmt::format("  ✓ {}   ({})", one.shown(), translated(one.meaning))});
    for (const Rule& one : production.rules)
      rows.push_back({fmt::format("  {} {}", flow_arrow(one.flow), one.target), "= " + std::string(one.shown())});
  }
  sheet.listing(rows);
}

void print_sets(Sheet& sheet, const Ll1Analysis& analysis, const GrammarParts& parts) {
  sheet.heading(parts.first && parts.follow ? tr("FIRST and FOLLOW") : parts.first ? "FIRST" : "FOLLOW");
  SheetRows rows;
  for (const NonTerminal& symbol : analysis.symbols) {
    // The brackets have names only in the table.
    if (symbol.is_bracket && !parts.table) continue;
    const std::string first = spaced(analysis.in_order(symbol.first)) + (symbol.nullable ? " ε" : "");
    if (parts.first) rows.push_back({"FIRST(" + symbol.name + ")", "= " + first});
    if (parts.follow) rows.push_back({"FOLLOW(" + symbol.name + ")", "= " + spaced(analysis.in_order(symbol.follow))});
  }
  std::stable_partition(rows.begin(), rows.end(),
                        [](const Sheet::Row& row) { return row.front().starts_with("FIRST"); });
  sheet.listing(rows);
  sheet.paragraph(tr("ε is the empty text, and %1 the end of the input.", sheet.code(end_of_input)));
}

void print_predictions(Sheet& sheet, const Ll1Analysis& analysis) {
  SheetRows rows = {{"", tr("Production"), tr("Chosen on")}};
  for (std::size_t index = 0; index < analysis.productions.size(); ++index) {
    const PlainProduction& production = analysis.productions[index];
    Lookaheads chosen_on;
    for (const auto& [lookahead, predicted] : analysis.find(production.left)->row) {
      if (std::find(predicted.begin(), predicted.end(), index) != predicted.end()) chosen_on.insert(lookahead);
    }
    rows.push_back({std::to_string(index + 1), production.text(), spaced(analysis.in_order(chosen_on))});
  }
  sheet.listing(rows);
}

void print_grid(Sheet& sheet, const Ll1Analysis& analysis) {
  SheetRows rows = {{""}};
  for (const std::string& terminal : analysis.terminals) rows.front().push_back(sheet.code(terminal));
  for (const NonTerminal& symbol : analysis.symbols) {
    Sheet::Row& row = rows.emplace_back(Sheet::Row{symbol.name});
    for (const std::string& terminal : analysis.terminals) {
      std::string& cell = row.emplace_back();
      if (!symbol.row.contains(terminal)) continue;
      for (const std::size_t index : symbol.row.at(terminal))
        cell += (cell.empty() ? "" : "/") + std::to_string(index + 1);
    }
  }
  sheet.table(rows);
}

void print_conflicts(Sheet& sheet, const Grammar& grammar, const Ll1Analysis& analysis, bool shows_each) {
  const std::size_t count = analysis.conflict_count();
  if (count == 0) return sheet.paragraph(tr("No cell holds two productions: the grammar is LL(1)."));
  sheet.heading(tr("Where one token does not decide"));
  sheet.paragraph(crowded_cells(count).text());
  if (shows_each) return print_each_conflict(sheet, analysis);
  for (const Production& production : grammar.productions) {
    Lookaheads undecided;
    for (const NonTerminal& symbol : analysis.symbols) {
      if (symbol.origin == &production) undecided.merge(Ll1Analysis::conflicts(symbol));
    }
    if (undecided.empty()) continue;
    sheet.paragraph(tr("%1, on %2: %3", production.name, sheet.code(spaced(analysis.in_order(undecided))),
                       translated(production.decision)));
  }
}

void print_table(Sheet& sheet, const Ll1Analysis& analysis) {
  sheet.heading(tr("LL(1) table"));
  if (std::ranges::any_of(analysis.symbols, &NonTerminal::is_bracket))
    sheet.paragraph(
        tr("Each pair of brackets in a production has become a non-terminal, named after it with a number."));
  print_predictions(sheet, analysis);
  print_grid(sheet, analysis);
}

}  // namespace

std::string grammar_text(const Grammar& grammar, const GrammarParts& parts, bool markdown) {
  Sheet sheet(markdown);
  if (!parts.any()) {
    print_productions(sheet, grammar);
    print_attributes(sheet, grammar);
    print_rules(sheet, grammar);
    return sheet.text();
  }
  const Ll1Analysis analysis = analyse(grammar);
  if (parts.productions) print_productions(sheet, grammar);
  if (parts.first || parts.follow) print_sets(sheet, analysis, parts);
  if (parts.table) print_table(sheet, analysis);
  // Our own grammars say how the parser decides. For a user's there is only the evidence.
  if (parts.table || parts.conflicts) print_conflicts(sheet, grammar, analysis, parts.conflicts || !grammar.dialect);
  for (const std::string& question : parts.why) print_reasons(sheet, analysis, question);
  return sheet.text();
}

}  // namespace pgncheck
