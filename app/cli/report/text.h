#pragma once

#include "app/engine/tabulate/buffer.h"
#include "app/engine/tabulate/statistics.h"
#include "parser/batch.h"

namespace pgncheck {

// "Game 1: Morphy – Anderssen, 1-0 (White wins), 3 captures", and under it their list.
void append_game_text(Buffer& out, const Batch& batch, const Game& game, std::uint64_t index, bool colored);

// The tables of --stats. Colour only repeats what the characters say.
std::string statistics_text(const Statistics& statistics, bool colored);

}  // namespace pgncheck
