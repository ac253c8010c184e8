#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command trace_command();

}  // namespace pgncheck
