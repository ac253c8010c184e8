#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parser/parse.h"

namespace pgncheck {

// Some whole games of a document, with their text. The texts `covered` by a document's windows add up to it.
struct Window {
  Text text;
  Stretch stretch;
  Batch batch;
  std::uint64_t games_before = 0;  // in its document
  Location origin;                 // of `stretch.begin`
  ColumnUnit unit = ColumnUnit::chars;
  bool is_passed_over = false;  // part of a game that is too large; it was not parsed

  // A byte order mark at the start of a document is covered, though it is before the stretch.
  Span covered() const { return {stretch.starts_input ? text.begin() : stretch.begin, batch.end}; }
  Locator locator() const { return {text.line_marks(), stretch.begin, origin, unit}; }

  // Reads the same games again into `into`, for an Observer or a TreeBuilder to see.
  void parse_again(const ParseOptions& options, Batch& into, auto& observer) const {
    Stretch same = stretch;
    same.stop = batch.end;
    same.is_largest_window = true;  // they are whole, however far the game after them has looked
    parse(text, same, options, into, observer);
  }
};

// A window on a whole text, parsed.
Window whole_window(std::string_view text, const ParseOptions& options, ColumnUnit unit = ColumnUnit::chars);

// A window without text, for a diagnostic about a document as a whole. The policy may leave it empty.
Window notice_window(Code code, Message message, Location where, const Policy& policy);

}  // namespace pgncheck
