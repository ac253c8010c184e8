#pragma once

#include "app/shell/command.h"

namespace pgncheck {

// `pgncheck playground`
Command playground_command();

}  // namespace pgncheck
