#pragma once

// A description of the attribute grammar that parser/parser.cpp implements. Nothing parses with it: it is printed, it
// labels traces, and tests hold the parser to it.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/teach/grammar/expression.h"
#include "app/teach/grammar/reference.h"
#include "diagnostics/translation.h"
#include "lexer/reading.h"

namespace pgncheck {

// The first item that has this value in a field, or null.
template <class Items, class Field, class Value>
auto* find_by(Items& items, Field field, const Value& value) {
  const auto found = std::ranges::find(items, value, field);
  return found == std::end(items) ? nullptr : &*found;
}

enum class Flow : std::uint8_t { inherited, synthesized };

constexpr std::string_view flow_name(Flow flow) { return flow == Flow::inherited ? "inherited" : "synthesized"; }
constexpr std::string_view flow_arrow(Flow flow) { return flow == Flow::inherited ? "↓" : "↑"; }

enum class Prominence : std::uint8_t {
  drawn,     // in every picture of a tree
  detail,    // in a picture only on request
  position,  // a detail that exists only under --legal
  recovery,  // a detail that only a parser which goes on after an error has
};

struct Attribute {
  Flow flow;
  AttributeId id;
  std::string_view name;
  std::string_view type;
  std::string_view meaning;
  Prominence prominence = Prominence::detail;
};

// `defines = formula`: a synthesized attribute of the left side, or an inherited one of a child.
struct Rule {
  Reference defines;
  std::string formula;
  std::vector<Source> sources;  // what the formula reads
  Flow flow = Flow::inherited;
  std::string target;    // as it is printed: Move.number
  bool is_prose = true;  // or else the formula is in the language of rule files, and is never translated

  std::string_view shown() const { return is_prose ? translated(formula) : formula; }
};

struct Requirement {
  Condition condition;
  std::string_view formula;
  std::string_view meaning;
  bool is_prose = true;
  bool is_written = false;  // in a rule file

  std::string_view shown() const { return is_prose ? translated(formula) : formula; }
};

struct Production {
  std::string_view name;
  std::string_view notation;
  std::vector<Attribute> attributes;
  std::vector<Rule> rules;
  std::vector<Requirement> conditions;
  std::string_view decision;  // how the parser chooses where one token does not tell
  Expression right;

  const Attribute* attribute(AttributeId id) const { return find_by(attributes, &Attribute::id, id); }
  const Rule* rule(Reference defines) const { return find_by(rules, &Rule::defines, defines); }
};

struct Terminal {
  std::string_view name;
  TokenKind kind;
  std::string_view meaning;  // empty if it stands for itself
};

struct Grammar {
  std::optional<Dialect> dialect;       // none if a user wrote it
  std::vector<Production> productions;  // the first is the start
  std::vector<Terminal> terminals;

  const Production* find(std::string_view name) const { return find_by(productions, &Production::name, name); }
};

const Grammar& grammar_of(Dialect dialect);
// The core grammar as students implement it: without the board, and without recovery.
const Grammar& course_grammar();
// As productions.cpp writes them down: `right` is still empty.
std::vector<Production> productions_of(Dialect dialect);
// Replaces the prose of the core language's rules by formulas that `pgncheck attributes` can run.
void state_core_rules(Production& production);

inline constexpr std::string_view end_of_input = "$";

// The terminal that a token is. One that only recovery meets has a name that is in no production.
std::string_view terminal_of(const Token& token, Dialect dialect);

std::string_view condition_name(Condition condition);

constexpr std::string_view dialect_name(Dialect dialect) { return dialect == Dialect::simple ? "simple" : "standard"; }

}  // namespace pgncheck
