#pragma once

#include "lexer/input/input.h"

namespace pgncheck::input {

// Reads `source` on a thread of its own, up to 4 MiB ahead. On two cores, 200 MB of Lichess games in a .zst file take
// 0.47 s with it and 0.55 s without.
std::shared_ptr<ByteSource> read_ahead(const std::shared_ptr<ByteSource>& source);

}  // namespace pgncheck::input
