#pragma once

#include "lexer/input/lookahead.h"

namespace pgncheck::input {

// The contents of all members of a compressed file, joined. Any other bytes stay as they are.
std::shared_ptr<Lookahead> without_compression(std::shared_ptr<Lookahead> bytes);

}  // namespace pgncheck::input
