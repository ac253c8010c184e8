#pragma once

#include "lexer/scanner.h"
#include "parser/recovery/matcher.h"

namespace pgncheck {

// Where a comment that is never closed seems to end.
struct OpenComment {
  const char* moves_resume;     // from here to the next comment or the game's end there is only movetext
  const char* paren = nullptr;  // the first unmatched ")" in that movetext, which may be a mistyped "}"
};

OpenComment read_open_comment(const Scanner& scanner, Matchers& matchers, const char* open);

// For a "{" that is never closed: the first "}" after it, if other "{" stand before that and no move between them.
const char* first_close_after_inner_brace(const Scanner& scanner, const char* open);

// Whether what follows a result at `after` is the start of another game, or nothing.
bool game_may_start(const Text& text, const char* after);

}  // namespace pgncheck
