#include "app/teach/grammar/ll1.h"

#include <algorithm>
#include <span>

namespace pgncheck {
namespace {

// Gives each pair of brackets a non-terminal: [ a ] is A → a | ε, and { a } is A → a A | ε.
class Flattener {
 public:
  Flattener(const Production& origin, Ll1Analysis& analysis) : origin_(origin), analysis_(analysis) {}

  void run() {
    pending_.emplace_back(origin_.name, &origin_.right);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile
    for (std::size_t done = 0; done < pending_.size(); ++done) define(pending_[done].first, *pending_[done].second);
  }

 private:
  // NOLINTNEXTLINE(performance-unnecessary-value-param): likewise
  void define(std::string name, const Expression& group) {
    analysis_.symbols.push_back({.name = name, .origin = &origin_});
    for (const Expression& alternative : group.parts) {
      PlainProduction plain{name};
      for (const Expression& item : alternative.parts) plain.right.push_back(symbol_for(item));
      if (group.kind == Expression::Kind::repetition) plain.right.push_back(name);
      analysis_.productions.push_back(std::move(plain));
    }
    if (group.kind != Expression::Kind::choice) analysis_.productions.push_back({name});
  }

  std::string symbol_for(const Expression& item) {
    if (item.kind == Expression::Kind::symbol) return item.name;
    return pending_.emplace_back(std::string(origin_.name) + "_" + std::to_string(pending_.size()), &item).first;
  }

  const Production& origin_;
  Ll1Analysis& analysis_;
  std::vector<std::pair<std::string, const Expression*>> pending_;
};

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

NonTerminal* symbol_to_change(Ll1Analysis& analysis, std::string_view name) {
  const NonTerminal* const found = analysis.find(name);
  return found == nullptr ? nullptr : &analysis.symbols[found - analysis.symbols.data()];
}

// One round of the textbook's rules. True if a set grew.
bool grow_sets(Ll1Analysis& analysis) {
  bool grew = false;
  for (const PlainProduction& production : analysis.productions) {
    NonTerminal& left = *symbol_to_change(analysis, production.left);
    const Beginnings whole = beginnings(analysis, production.right);
    grew |= grow(left.first, whole.first) || (whole.nullable && !left.nullable);
    left.nullable |= whole.nullable;
    for (std::size_t index = 0; index < production.right.size(); ++index) {
      if (NonTerminal* const inner = symbol_to_change(analysis, production.right[index]))
        grew |= grow(inner->follow, predictors(analysis, std::span(production.right).subspan(index + 1), left));
    }
  }
  return grew;
}

}  // namespace

const NonTerminal* Ll1Analysis::find(std::string_view name) const {
  const auto found =
      std::find_if(symbols.begin(), symbols.end(), [&](const NonTerminal& one) { return one.name == name; });
  return found == symbols.end() ? nullptr : &*found;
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
  for (const Terminal& terminal : grammar.terminals) analysis.terminals.emplace_back(terminal.name);
  analysis.terminals.emplace_back(end_of_input);
  for (const Production& production : grammar.productions) Flattener(production, analysis).run();

  analysis.symbols.front().follow.emplace(end_of_input);
  while (grow_sets(analysis)) {
  }
  for (std::size_t index = 0; index < analysis.productions.size(); ++index) {
    const PlainProduction& production = analysis.productions[index];
    NonTerminal& left = *symbol_to_change(analysis, production.left);
    for (const std::string& lookahead : predictors(analysis, production.right, left))
      left.row[lookahead].push_back(index);
  }
  return analysis;
}

}  // namespace pgncheck
