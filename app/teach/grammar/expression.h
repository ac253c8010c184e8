#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pgncheck {

// The right side of a production.
struct Expression {
  enum class Kind : std::uint8_t { symbol, sequence, choice, option, repetition };

  Kind kind = Kind::symbol;
  std::string_view text;          // a symbol's name, or a sequence as it is written
  std::vector<Expression> parts;  // a sequence's items; for the other kinds, the alternatives, which are sequences
};

// Reads EBNF with spaces between all its signs. The result is a choice, if only of one alternative. It
// points into the notation.
Expression read_expression(std::string_view notation);

std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace pgncheck
