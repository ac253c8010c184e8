#pragma once

#include <string_view>

#include "parser/options.h"

namespace pgncheck::test {

// Verifies the tree of each game, and that the games together are the whole text. Throws std::logic_error.
void verify_trees(std::string_view pgn, const ParseOptions& options, bool splits_comments);

}  // namespace pgncheck::test
