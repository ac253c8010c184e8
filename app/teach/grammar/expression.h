#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/teach/grammar/cursor.h"

namespace pgncheck {

// The right side of a production.
struct Expression {
  enum class Kind : std::uint8_t { symbol, sequence, choice, option, repetition };

  Kind kind = Kind::symbol;
  std::string_view text;          // as it is written, with any quotes or brackets
  std::vector<Expression> parts;  // a sequence's items; for the other kinds, the alternatives, which are sequences
};

// With one space between its words, and ε for an empty alternative.
std::string notation_of(const Expression& expression);

// Every symbol of it, from left to right.
std::vector<std::string_view> symbols_of(const Expression& expression);

class NotationFile;

// Reads EBNF up to the end of the line, or further while a bracket is open or a "|" joins the lines. The result is a
// choice, if only of one alternative. It points into the text.
Expression read_right_side(Cursor& cursor, NotationFile& faults);
// The same for a text of our own, which has no fault.
Expression read_expression(std::string_view notation);

std::vector<std::string_view> split(std::string_view text, char separator);

}  // namespace pgncheck
