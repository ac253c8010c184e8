#pragma once

#include <string>
#include <string_view>

#include "parser/options.h"

namespace pgncheck::test {

// A text made again from its games' trees: the leaves, and the white space between them. Throws std::logic_error if
// anything else stands there, or if a node is not inside its parent.
std::string from_leaves(std::string_view pgn, const ParseOptions& options, bool splits_comments);

}  // namespace pgncheck::test
