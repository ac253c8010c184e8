#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace pgncheck::repl {

// Hands over the text of a file, or of each PGN file in an archive. As in a shell, the path may stand in quotes or
// start with "~/". Throws UsageError.
void load_file(std::string_view path, const std::function<void(const std::string& name, std::string pgn)>& take);

}  // namespace pgncheck::repl
