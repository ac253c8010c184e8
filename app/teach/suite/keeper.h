#pragma once

#include "app/teach/suite/process.h"

namespace pgncheck::suite {

// All that a keeper does, in a process of its own. It gives up when nobody reads the pipe `reports` any more. When it
// returns, the program and its descendants have ended.
Run keep(const std::vector<std::string>& arguments, const Limits& limits, int reports);

}  // namespace pgncheck::suite
