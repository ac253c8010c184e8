#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// `pgncheck select [OPTIONS] [FILE...]`
Command select_command();

}  // namespace pgncheck
