#include "app/teach/grammar/ll1.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace pgncheck {
namespace {

// Gives each pair of brackets a non-terminal: [ a ] is A → a | ε, and { a } is A → a A | ε.
void add_plain_productions(const Production& origin, const Grammar& grammar, Ll1Analysis& analysis) {
  const auto name_of = [&](std::size_t group) {
    if (group == 0) return printable(origin.name);
    std::string name = printable(origin.name) + "_" + std::to_string(group);
    while (grammar.find(name) != nullptr || find_by(grammar.terminals, &Terminal::name, name) != nullptr) name += '\'';
    return name;
  };
  std::vector<const Expression*> groups = {&origin.right};  // it grows as brackets are met
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const Expression& group = *groups[index];
    const std::string name = name_of(index);
    analysis.places.emplace(name, analysis.symbols.size());
    analysis.symbols.push_back({.name = name, .origin = &origin, .is_bracket = index > 0});
    for (const Expression& alternative : group.parts) {
      std::vector<std::string>& right = analysis.productions.emplace_back(PlainProduction{name}).right;
      for (const Expression& item : alternative.parts) {
        const bool is_group = item.kind != Expression::Kind::symbol;
        right.push_back(is_group ? name_of(groups.size()) : printable(item.text));
        if (is_group) groups.push_back(&item);
      }
      if (group.kind == Expression::Kind::repetition) right.push_back(name);
    }
    if (group.kind != Expression::Kind::choice) analysis.productions.push_back({name});
  }
}

struct Beginnings {
  Lookaheads first;
  bool nullable = true;
};

Beginnings beginnings(const Ll1Analysis& analysis, std::span<const std::string> symbols) {
  Beginnings all;
  for (const std::string& name : symbols) {
    const NonTerminal* const symbol = analysis.find(name);
    if (symbol == nullptr) {
      all.first.insert(name);
    } else {
      all.first.insert(symbol->first.begin(), symbol->first.end());
    }
    all.nullable = symbol != nullptr && symbol->nullable;
    if (!all.nullable) break;
  }
  return all;
}

// What can come next when `symbols` are the rest of a production of `left`.
Lookaheads predictors(const Ll1Analysis& analysis, std::span<const std::string> symbols, const NonTerminal& left) {
  Beginnings rest = beginnings(analysis, symbols);
  if (rest.nullable) rest.first.insert(left.follow.begin(), left.follow.end());
  return rest.first;
}

bool grow(Lookaheads& set, const Lookaheads& more) {
  const std::size_t before = set.size();
  set.insert(more.begin(), more.end());
  return set.size() > before;
}

// One round of the textbook's rules. True if a set grew.
bool grow_sets(Ll1Analysis& analysis) {
  bool grew = false;
  for (const PlainProduction& production : analysis.productions) {
    NonTerminal& left = analysis.symbols[analysis.places.at(production.left)];
    const Beginnings whole = beginnings(analysis, production.right);
    grew |= grow(left.first, whole.first) || (whole.nullable && !left.nullable);
    left.nullable |= whole.nullable;
    // Nothing follows a symbol in a production that is never used.
    for (std::size_t index = 0; left.reachable && index < production.right.size(); ++index) {
      const auto place = analysis.places.find(production.right[index]);
      if (place == analysis.places.end()) continue;
      NonTerminal& inner = analysis.symbols[place->second];
      grew |= !std::exchange(inner.reachable, true);
      grew |= grow(inner.follow, predictors(analysis, std::span(production.right).subspan(index + 1), left));
    }
  }
  return grew;
}

}  // namespace

std::string PlainProduction::text() const {
  return left + " → " + (right.empty() ? "ε" : fmt::to_string(fmt::join(right, " ")));
}

std::vector<std::string> Ll1Analysis::in_order(const Lookaheads& lookaheads) const {
  std::vector<std::string> ordered;
  std::copy_if(terminals.begin(), terminals.end(), std::back_inserter(ordered),
               [&](const std::string& name) { return lookaheads.contains(name); });
  return ordered;
}

Lookaheads Ll1Analysis::conflicts(const NonTerminal& symbol) {
  Lookaheads undecided;
  for (const auto& [lookahead, predicted] : symbol.row) {
    if (predicted.size() > 1) undecided.insert(lookahead);
  }
  return undecided;
}

std::size_t Ll1Analysis::conflict_count() const {
  std::size_t count = 0;
  for (const NonTerminal& symbol : symbols) count += conflicts(symbol).size();
  return count;
}

Ll1Analysis analyse(const Grammar& grammar) {
  Ll1Analysis analysis;
  for (const Terminal& terminal : grammar.terminals) analysis.terminals.push_back(printable(terminal.name));
  analysis.terminals.emplace_back(end_of_input);
  for (const Production& production : grammar.productions) add_plain_productions(production, grammar, analysis);

  analysis.symbols.front().reachable = true;
  analysis.symbols.front().follow.emplace(end_of_input);
  while (grow_sets(analysis)) {
  }
  for (std::size_t index = 0; index < analysis.productions.size(); ++index) {
    const PlainProduction& production = analysis.productions[index];
    NonTerminal& left = analysis.symbols[analysis.places.at(production.left)];
    for (const std::string& lookahead : predictors(analysis, production.right, left))
      left.row[lookahead].push_back(index);
  }
  return analysis;
}

}  // namespace pgncheck
