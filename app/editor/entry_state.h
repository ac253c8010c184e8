#pragma once

// Where a text that may be unfinished stands. The parser reads whole games only, so the text is given the shortest
// ending that the parser accepts, and what is said about that ending is left out.

#include <algorithm>
#include <functional>
#include <optional>

#include "app/engine/read/window.h"
#include "parser/chess/position.h"

namespace pgncheck::editor {

struct EntryState {
  std::string open;  // the brackets that are still open, the outermost first
  bool is_in_comment = false;
  bool has_game = false;    // a tag, a move, its number or a result
  bool has_result = false;  // the last game has, if perhaps only once a lost bracket is supplied
  Ply next;                 // in the innermost variation that is open
  std::optional<chess::Position> position;
  chess::Ending ending = chess::Ending::none;  // if the game stopped there
  Window window;                               // with the ending

  bool is_finished() const { return has_result && open.empty(); }
  bool is_mere_prose() const {
    return !has_game && std::ranges::count(window.batch.diagnostics, Code::stray_text, &Diagnostic::code) > 0;
  }
};

// `text` is empty or ends a line.
EntryState entry_state_of(std::string_view text, const ParseOptions& options, ColumnUnit unit);

bool last_game_has_result(const Batch& batch);

// Keeps each game's share of them right, and leaves the verdicts alone.
void erase_diagnostics(Batch& batch, const std::function<bool(const Diagnostic&)>& is_unwanted);

}  // namespace pgncheck::editor
