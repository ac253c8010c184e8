#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command repl_command();

}  // namespace pgncheck
