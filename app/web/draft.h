#pragma once

#include "app/editor/analysis.h"
#include "app/editor/draft.h"
#include "app/engine/tabulate/json_values.h"

namespace pgncheck::web {

// The text in the playground's editor. Places are lines and UTF-16 columns, from 1. The shapes of the answers are the
// typedefs of playground/engine.js.
class Draft {
 public:
  void configure(const ParseOptions& options) { analysis_ = lsp::Analysis(options); }
  void edit(Location begin, Location end, std::string_view text);

  // The diagnostics and the totals. It must follow a change, before anything else is asked.
  Json check();
  // The games around a cursor, and the board there.
  Json look_at(Location cursor) const;
  // What to colour between two places.
  Json marks(Location begin, Location end) const;
  // Where the game of that index starts.
  Json find_game(std::uint64_t index) const;

 private:
  const char* place_of(Location where) const;
  Json board_at(const char* place) const;

  lsp::EditorText typed_;
  lsp::Analysis analysis_{{}};
};

}  // namespace pgncheck::web
