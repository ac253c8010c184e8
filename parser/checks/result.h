#pragma once

#include "parser/context.h"

namespace pgncheck {

// The lookahead is the result. Holds it to the Result tag and to the board.
void check_result(Context& context, const Line& line);

// Whether the Result tag has the same forfeit, such as "+:-". One habit gets one message, which mends both.
bool tag_shares_forfeit(const Context& context);

}  // namespace pgncheck
