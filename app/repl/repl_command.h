#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command repl_command();

}  // namespace pgncheck
