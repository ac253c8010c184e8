#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command fix_command();

}  // namespace pgncheck
