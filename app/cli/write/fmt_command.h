#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command fmt_command();

}  // namespace pgncheck
