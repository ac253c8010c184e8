#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parser/parse.h"

namespace pgncheck {

// Some whole games of a document, with their text. The texts `covered` by a document's windows add up to it.
struct Window {
  Text text;
  Span span;  // of the games; the text has a margin on either side
  Batch batch;
  std::uint64_t games_before = 0;  // in its document
  Location origin;                 // of `span.begin`
  ColumnUnit unit = ColumnUnit::chars;
  bool is_passed_over = false;  // part of a game that is too large; it was not parsed
  bool starts_large_game = false;

  // A byte order mark at the start of a document is covered, though it is before the span.
  Span covered() const { return {span.begin == text.start() ? text.begin() : span.begin, span.end}; }
  Locator locator() const { return {text.line_marks(), span.begin, origin, unit}; }
};

// A window on a whole text, parsed.
Window whole_window(std::string_view text, const ParseOptions& options, ColumnUnit unit = ColumnUnit::chars);

// A window without text, for a diagnostic about a document as a whole. The policy may leave it empty.
Window notice_window(Code code, Message message, Location where, const Policy& policy);

}  // namespace pgncheck
