#pragma once

// An expression of the rule language. The parser builds it, and the checker fills in what it means.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/teach/rules/places.h"
#include "diagnostics/span.h"

namespace pgncheck::rules {

struct Type {
  // `unknown` is the type of none, of the items of [], and of a term with an error. It fits every other.
  enum class Base : std::uint8_t { unknown, number, boolean, text };

  Base base = Base::unknown;
  int lists = 0;  // 2 for a list of lists

  bool is_unknown() const { return base == Base::unknown && lists == 0; }
  bool is_list() const { return lists > 0; }
  Type item() const { return {base, lists > 0 ? lists - 1 : 0}; }
  Type list() const { return {base, lists + 1}; }
  // As a declaration writes it.
  std::string text() const;
  bool operator==(const Type&) const = default;
};

inline constexpr Type number_type{Type::Base::number};
inline constexpr Type boolean_type{Type::Base::boolean};
inline constexpr Type text_type{Type::Base::text};

// The type that fits both, if there is one.
std::optional<Type> unified(Type first, Type second);

// clang-format off
enum class Operation : std::uint8_t {
  // Operators
  add, subtract, multiply, divide, remainder, negate, equal, unequal, less, at_most, greater, at_least, invert,
  // These evaluate only the operands that they need: and, or, if, and a second value for when the first is none.
  both, either, choose, otherwise,
  // Over children, or over the items of a list
  sum, max, min, all, any, count, list, first, last,
  // Functions of values
  length, text, number, abs, contains, starts_with, ends_with, join, lower, at,
  // Functions of the tree
  present, index, nearest, previous, children,
};

// In the order of Operation, from `sum` on.
inline constexpr std::string_view function_names[] = {
    "sum", "max", "min", "all", "any", "count", "list", "first", "last",
    "length", "text", "number", "abs", "contains", "starts_with", "ends_with", "join", "lower", "at",
    "present", "index", "nearest", "previous", "children"};
// clang-format on

constexpr bool is_fold(Operation operation) { return operation >= Operation::sum && operation <= Operation::last; }
std::optional<Operation> function_named(std::string_view name);

// What a node gives without any rule.
enum class Fact : std::uint8_t { text, line, column, number, side, captures, piece, to, inside, unescaped, dialect };

inline constexpr std::size_t no_cell = -1;

struct Term {
  enum class Kind : std::uint8_t {
    literal,
    list,       // [a, b]
    symbol,     // a bare name
    attribute,  // Move.checks
    fact,       // move.text
    call,       // an operator or a function
    fold,       // sum(Turn.checks): over the children at `places`
  };

  Kind kind = Kind::literal;
  Span span;
  Span symbol;
  Span name;                           // of the attribute or the function
  std::optional<Operation> operation;  // none for a function that the checker has yet to look up
  std::vector<Term> operands;
  int height = 1;

  std::int64_t number = 0;  // of a literal; also its truth
  std::string text;

  Type type;
  Places places = 0;
  Fact fact = Fact::text;
  bool is_default_rule = false;  // such a fold copies one child's value, and has the empty value for none
  // An attribute's index among those of its symbol. For a fold that many children may ask for, where its result is
  // kept.
  std::size_t cell = no_cell;
};

}  // namespace pgncheck::rules
