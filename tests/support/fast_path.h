#pragma once

#include <string_view>

#include "parser/options.h"

namespace pgncheck::test {

// Parses any bytes with the fast path and without it, for counts, for lists and for trees. Throws std::logic_error,
// with the first line that differs, unless the results are the same. It has the form of a fuzz target.
void check_fast_path(std::string_view pgn, const ParseOptions& options);

}  // namespace pgncheck::test
