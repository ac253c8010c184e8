#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// `pgncheck [OPTIONS] [FILE...]`
Command check_command();

}  // namespace pgncheck
