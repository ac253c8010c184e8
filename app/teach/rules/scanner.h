#pragma once

#include "app/teach/grammar/cursor.h"

namespace pgncheck::rules {

struct Word {
  enum class Kind : std::uint8_t { end, name, number, text, open_text, sign };

  Kind kind = Kind::end;
  Span span;
  std::string_view spelling;  // the usual one: "<=" for ≤, and "and" for &&
  bool starts_line = false;

  // For keywords and signs.
  bool is(std::string_view wanted) const { return kind != Kind::text && spelling == wanted; }
};

// Takes the next word of a rule file.
Word scan(Cursor& cursor);

}  // namespace pgncheck::rules
