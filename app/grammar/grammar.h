#pragma once

// A description of the attribute grammar that parser/parser.cpp implements. Nothing parses with it: it is printed, it
// labels traces, and tests hold the parser to it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/grammar/expression.h"
#include "lexer/reading.h"
#include "parser/observer.h"

namespace pgncheck {

enum class Flow : std::uint8_t { inherited, synthesized };

constexpr std::string_view flow_name(Flow flow) { return flow == Flow::inherited ? "inherited" : "synthesized"; }
constexpr std::string_view flow_arrow(Flow flow) { return flow == Flow::inherited ? "↓" : "↑"; }

enum class Prominence : std::uint8_t {
  drawn,     // in every picture of a tree
  detail,    // in a picture only on request
  position,  // a detail that exists only under --legal
};

struct Attribute {
  Flow flow;
  std::string_view name;
  std::string_view type;
  std::string_view meaning;
  Prominence prominence = Prominence::detail;
};

// `symbol.attribute = formula`: a synthesized attribute of the left side, or an inherited one of a child.
//
// `reads` names what the formula uses, with spaces between:
//   Move.text     an attribute of the left side, or of children: of all of them, or for an inherited attribute of the
//                 nearest one to the left
//   move          a token, or a child as a whole, in the same way
//   a|b           the latest child that is either, or else the left side's attribute among them
//   Tag=FEN.text  only a child whose `name` is FEN
//   ^Body.depth   an attribute of the nearest such ancestor
//   !N.           only where a condition of this production has failed
struct Rule {
  std::string_view symbol;
  std::string_view attribute;
  std::string formula;
  std::string reads;
  Flow flow = Flow::inherited;
  std::string target;  // as it is printed: Move.number
};

struct Requirement {
  Condition condition;
  std::string_view formula;
  std::string_view meaning;
};

struct Production {
  std::string_view name;
  std::string_view notation;
  std::vector<Attribute> attributes;
  std::vector<Rule> rules;
  std::vector<Requirement> conditions;
  std::string_view decision;  // how the parser chooses where one token does not tell
  Expression right;
  std::vector<std::string> alternatives;

  const Attribute* attribute(std::string_view wanted) const;
  const Rule* rule(std::string_view symbol, std::string_view wanted) const;
};

struct Terminal {
  std::string_view name;
  std::string_view meaning;  // empty if it stands for itself
};

struct Grammar {
  Dialect dialect;
  std::vector<Production> productions;  // the first is the start
  std::vector<Terminal> terminals;

  const Production* find(std::string_view name) const;
};

const Grammar& grammar_of(Dialect dialect);

inline constexpr std::string_view end_of_input = "$";

// The terminal that a token is. One that only recovery meets has a name that is in no production.
std::string_view terminal_of(const Token& token);

std::string_view condition_name(Condition condition);

constexpr std::string_view dialect_name(Dialect dialect) { return dialect == Dialect::simple ? "simple" : "standard"; }

}  // namespace pgncheck
