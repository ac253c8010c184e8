#pragma once

#include <string>
#include <vector>

#include "parser/attributes.h"

namespace pgncheck {

// Those of its variations too, as UTF-8 with single spaces. The game is parsed again for them.
std::vector<std::string> comments_of(const Game& game);

}  // namespace pgncheck
