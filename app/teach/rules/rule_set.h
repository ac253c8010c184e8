#pragma once

// A rule file that has been read and checked: every attribute of every symbol has its equation, every term has its
// type, and nothing needs its own value.

#include <array>
#include <deque>

#include "app/teach/grammar/notation_file.h"
#include "app/teach/rules/term.h"

namespace pgncheck::rules {

// One attribute of one symbol.
struct Declared {
  Span name;
  Flow flow;
  Type type;
  Operation combination;  // of its children's values, by the default rule
  const Term* start;      // what the default rule gives it where its parent has nothing to copy
  bool is_everywhere;     // its declaration names no symbols
};

struct Equation {
  Symbol production;
  Span span;  // for a default rule, the attribute's declaration
  bool is_default = false;
  std::string target;  // "Turn.checks"
  std::string formula;
  Term term;
  Places alternative = 0;  // it holds only where this token stands; or everywhere
};

struct Check {
  Span span;
  std::string formula;
  Term term;
  std::optional<Term> message;
  Places alternative = 0;
  Places subject = 0;  // it is checked for each of these children; or once
};

// All that the rules say of one non-terminal.
struct SymbolRules {
  std::vector<Declared> attributes;
  // By place and attribute. There are several if the alternatives differ, and the first that fits holds.
  std::vector<std::vector<std::vector<const Equation*>>> equations;
  std::vector<Check> checks;
  std::size_t shared_folds = 0;  // they have cells after those of the attributes

  std::size_t find(std::string_view name) const;  // or `no_cell`
};

enum class RuleClass : std::uint8_t { s_attributed, l_attributed, neither };

struct RuleSet {
  // The rules are of no use if the file then has errors.
  explicit RuleSet(NotationFile written);
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;

  const SymbolRules& of(Symbol symbol) const { return symbols[static_cast<std::size_t>(symbol)]; }
  SymbolRules& of(Symbol symbol) { return symbols[static_cast<std::size_t>(symbol)]; }
  // The attributes of the symbol at a place. A token has none.
  std::span<const Declared> attributes_at(Symbol production, std::size_t place) const;
  // "Turn.checks"
  std::string name_of(Symbol symbol, std::size_t attribute) const;

  NotationFile file;
  std::optional<Dialect> dialect;
  bool mentions_variation = false;
  std::array<SymbolRules, symbol_count> symbols;
  std::deque<Equation> equations;
  std::deque<Term> start_values;

  RuleClass kind = RuleClass::s_attributed;
  Message reason;
};

}  // namespace pgncheck::rules
