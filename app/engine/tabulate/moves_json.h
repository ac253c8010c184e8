#pragma once

#include "app/engine/read/window.h"
#include "app/engine/tabulate/buffer.h"

namespace pgncheck {

// Opens a game's object again, and adds "fen", "comments" and "moves", with the names that the libraries have.
void add_moves_json(Buffer& out, const Window& window, const Game& game, Locator& locator);

}  // namespace pgncheck
