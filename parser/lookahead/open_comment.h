#pragma once

// Where a comment whose bracket has no partner seems to end.

#include "parser/lookahead/brackets.h"

namespace pgncheck {

// At the place from which there is only movetext, up to the next comment or the game's end.
CommentEnd end_of_open_comment(const Scanner& scanner, Partners& partners, const char* open);

// The first "}" after the "{", if other "{" stand before that and no move between them.
const char* first_close_after_inner_brace(const Scanner& scanner, const char* open);

}  // namespace pgncheck
