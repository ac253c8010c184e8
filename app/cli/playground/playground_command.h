#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// `pgncheck playground`
Command playground_command();

}  // namespace pgncheck
