#pragma once

// The start and the end of a game.

#include "parser/context.h"
#include "parser/parse.h"

namespace pgncheck {

void begin_stretch(Context& context, Stretch stretch);
Game begin_game(Context& context);

// The lookahead is the result.
void check_result(Context& context, const Tag* result_tag, const Line& line);
void missing_result(Context& context, const Tag* result_tag, const Line& line, std::uint32_t plies);

// Checks that need the whole game.
void check_game(Context& context, Game& game);

// Puts the game's diagnostics in file order, and gives the verdict.
Game finish_game(Context& context, Game game);

// Whether more input could not change what has been read.
bool is_settled(const Context& context, Stretch stretch);

// Adds the game to the batch, or else takes back what it added.
bool keep_if_whole(Context& context, Stretch stretch, const Game& game);

}  // namespace pgncheck
