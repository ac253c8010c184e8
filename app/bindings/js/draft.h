#pragma once

#include "app/editor/draft.h"
#include "app/engine/tabulate/json_values.h"

namespace pgncheck::js {

// What an editor in a page is told about its draft, which must have been checked. The shapes are the typedefs of
// app/web/playground/engine.js.

// The diagnostics and the totals.
Json problems_json(const editor::Draft& draft);
// The games around a cursor, and the board there.
Json sight_json(const editor::Draft& draft, Location cursor);
// What to colour between two places.
Json marks_json(const editor::Draft& draft, Location from, Location to);
// Where the game of that index starts.
Json game_place_json(const editor::Draft& draft, std::uint64_t index);

}  // namespace pgncheck::js
