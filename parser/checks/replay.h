#pragma once

// What --legal says about a move.

#include "parser/board.h"
#include "parser/context.h"

namespace pgncheck {

// Reports the move that the board has just been given, which is illegal or not written as it should be. Says whether it
// counts as a capture. The spans come in halves, so that the caller need not build them in memory for every move.
[[gnu::cold]] bool judge_move(Context& context, Line& line, const char* begin, const char* end, PackedSpelling packed,
                              const char* check_begin, const char* check_end, char check_sign);

[[gnu::always_inline]] inline bool is_capture(Context& context, WrittenMove written, Suffix signs, Line& line) {
  if (line.board == nullptr || line.board->play(written.spelling, signs.check_sign)) [[likely]]
    return written.spelling.captures();
  return judge_move(context, line, written.span.begin, written.span.end, written.spelling, signs.check.begin,
                    signs.check.end, signs.check_sign);
}

// Moves in comments are not replayed.
inline bool is_capture(Context& /*context*/, WrittenMove written, Suffix /*signs*/, const CommentScope& /*scope*/) {
  return written.spelling.captures();
}

// The lookahead is `move`, which is about to be played, or its check sign. The board knows better than the text how to
// write it, unless it has a false "x", "+" or "#".
std::optional<std::string> spelling_on_board(const Context& context, const Board& board, const MoveSpelling& move);

}  // namespace pgncheck
