#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command explain_command();

}  // namespace pgncheck
