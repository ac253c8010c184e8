#pragma once

#include "app/engine/tabulate/buffer.h"
#include "diagnostics/locator.h"
#include "parser/batch.h"

namespace pgncheck {

// The members of a game's object from "index" on, and its closing brace. A JSON library would take ten times as long
// as the parser, so only text that needs escaping goes through one.
void append_game_json(Buffer& out, const Batch& batch, const Game& game, std::uint64_t index, Locator& locator);

}  // namespace pgncheck
