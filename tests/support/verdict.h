#pragma once

#include <string>
#include <string_view>

#include "parser/options.h"

namespace pgncheck::test {

// A parse in a few words: "PLIES/CAPTURES RESULT" for each game, then "NAME@LINE:COLUMN" for each diagnostic, as in
// "2/0 1-0, 3/1 none; missing-result@3:9".
std::string verdict(std::string_view pgn, const ParseOptions& options = {});

ParseOptions simple_dialect();

}  // namespace pgncheck::test
