#pragma once

// A rule file as it is written. Nothing in it has been looked up yet.

#include "app/teach/grammar/notation_file.h"
#include "app/teach/rules/term.h"

namespace pgncheck::rules {

// synthesized depth : number on Comment, Body by max
struct Declaration {
  Flow flow = Flow::synthesized;
  std::vector<Span> names;
  Type type;
  std::vector<Span> symbols;  // empty for all
  Span combination;
  std::optional<Term> start;
};

// An equation, or without a target a condition.
struct Statement {
  Span span;
  std::optional<Term> target;
  Term value;
  std::optional<Term> message;
};

// A production, and what stands below it.
struct Block {
  Span left;
  Expression right;
  Span right_span;  // empty if the right side is left out
  std::vector<Statement> statements;
};

struct RuleText {
  std::optional<Dialect> dialect;
  std::vector<Declaration> declarations;
  std::vector<Block> blocks;
};

RuleText parse_rules(NotationFile& file);

}  // namespace pgncheck::rules
