#include "app/teach/grammar/print_evidence.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/teach/grammar/why.h"
#include "diagnostics/message.h"

namespace pgncheck {
namespace {

std::string form_text(const Form& form) { return form.empty() ? "ε" : fmt::to_string(fmt::join(form, " ")); }

std::string cause_of_conflict(const Ll1Analysis& analysis, const NonTerminal& symbol, const std::string& lookahead) {
  const auto is_nullable = [&](const std::string& name) {
    return analysis.find(name) != nullptr && analysis.find(name)->nullable;
  };
  bool may_be_empty = false;
  for (const std::size_t rival : symbol.row.at(lookahead)) {
    const Form& right = analysis.productions[rival].right;
    if (!right.empty() && right.front() == symbol.name) return tr("%1 is left-recursive.", symbol.name);
    may_be_empty |= std::ranges::all_of(right, is_nullable) && symbol.follow.contains(lookahead);
  }
  if (may_be_empty) return tr("%1 may be empty, and %2 may follow it.", symbol.name, lookahead);
  return tr("Several of its productions can start with %1.", lookahead);
}

void print_conflict(Sheet& sheet, const Ll1Analysis& analysis, const Derivations& derivations,
                    const NonTerminal& symbol, const std::string& lookahead) {
  sheet.paragraph(
      tr("%1, on %2: %3", symbol.name, sheet.code(lookahead), cause_of_conflict(analysis, symbol, lookahead)));
  const std::vector<ConflictExample> examples = derivations.of_conflict(symbol, lookahead);
  std::vector<Sheet::Row> rows;
  for (const std::size_t rival : symbol.row.at(lookahead)) {
    Sheet::Row row = {analysis.productions[rival].text()};
    if (!examples.empty()) {
      const auto& [read, unread] = examples[rows.size()];
      row.push_back(fmt::format("{}{}• {}", fmt::join(read, " "), read.empty() ? "" : " ", form_text(unread)));
    }
    rows.push_back(std::move(row));
  }
  sheet.listing(rows);
}

}  // namespace

void print_reasons(Sheet& sheet, const Ll1Analysis& analysis, std::string_view question) {
  const std::vector<Reason> reasons = reasons_for(question, analysis);
  if (reasons.empty()) sheet.paragraph(tr("That set is empty."));
  for (const Reason& reason : reasons) {
    sheet.heading(sheet.code(reason.member) + " ∈ " + reason.set);
    std::vector<Sheet::Row> rows;
    for (const auto& [form, production] : reason.steps) {
      rows.push_back({(production ? "⇒ " : "  ") + form_text(form),
                      production ? tr("by %1", analysis.productions[*production].text()) : ""});
    }
    rows.empty() ? sheet.paragraph(tr("Even its shortest derivation is too long to show.")) : sheet.listing(rows);
  }
}

void print_each_conflict(Sheet& sheet, const Ll1Analysis& analysis) {
  sheet.paragraph(
      tr("Beside each production stands an input that needs it. The parser has read up to •, and sees one terminal."));
  const Derivations derivations(analysis);
  for (const NonTerminal& symbol : analysis.symbols) {
    for (const std::string& lookahead : analysis.in_order(Ll1Analysis::conflicts(symbol)))
      print_conflict(sheet, analysis, derivations, symbol, lookahead);
  }
}

}  // namespace pgncheck
