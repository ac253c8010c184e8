#pragma once

// What stands before, among and after the tags and moves of games: comments, titles and signatures.

#include "parser/context.h"
#include "parser/parse.h"

namespace pgncheck {

// Whether the lookahead, which opens no tag, comes before the game's moves begin.
bool stands_among_tags(Context& context, std::uint32_t tags_so_far);

// A "%" line or an unusual space.
inline bool is_white_space(const Token& token) {
  return token.is(TokenKind::escape_line) || token.flaw == Code::odd_space;
}

// Reports the title or other text that the lookahead starts, and returns its end.
const char* pass_stray_text(Context& context);

// At the start of the input: reports it if there is no game in it.
bool require_game(Context& context, Stretch stretch);

// What follows a result belongs to its game if it starts on the same line, or if no game follows.
class Afterword {
 public:
  Afterword(Context& context, const Result& result);
  bool goes_on() { return !context_.breaks_off() && belongs(); }

 private:
  bool belongs();

  Context& context_;
  const char* on_result_line_;  // up to here; null once that line has ended
  std::optional<bool> is_last_game_;
};

}  // namespace pgncheck
