#pragma once

// Words among the moves: a garbled move, prose without brackets, or a move in another language.

#include "parser/recovery/movetext_repair.h"

namespace pgncheck {

// Lets the lookahead stand for a move if the numbers leave room for one, and reads it as prose otherwise.
NoteKind read_word(Context& context, Gap gap, Line& line);

NoteKind read_as_prose(Context& context, Gap gap, Line& line);

// If so, reports that once, and scans the lookahead and the rest of the game in that language.
bool is_foreign_move(Context& context, Line& line);

}  // namespace pgncheck
