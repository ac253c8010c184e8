#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// What --help prints, laid out by CLI11.
std::string help_text(const Command& command, const std::vector<Command>& all);

}  // namespace pgncheck
