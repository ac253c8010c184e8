#pragma once

// How a game begins, and how it gets into the batch.

#include "parser/context.h"

namespace pgncheck {

// At the start of the input it reports a text without a game, and returns false.
bool begin_games(Context& context, Span games);

void begin_game(Context& context);

// The game's own reading ends with its result, and so does an end that recovery supplied.
void leave_movetext(Context& context);

// Fills in where the game is, runs the checks that need all of it, and gives the verdict.
Game finish_game(Context& context, Captures captures, std::uint32_t plies, Outcome outcome, const Line& line);

// Adds the game and its faults to the batch.
const Game& keep_game(Context& context, Game&& game);

}  // namespace pgncheck
