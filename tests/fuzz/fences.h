#pragma once

#include <string_view>
#include <vector>

namespace pgncheck::test {

// `pgn` in parts, cut at each fence that is beyond doubt: an empty line after a line that does not end in a tag, and
// then two tag lines in export format, or one and a first move or a result. It uses nothing of the program.
std::vector<std::string_view> between_plain_fences(std::string_view pgn);

}  // namespace pgncheck::test
