#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// The check first, and then the subcommands, each with the options that all of them take.
std::vector<Command> all_commands();

}  // namespace pgncheck
