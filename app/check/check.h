#pragma once

#include "app/shell/command.h"

namespace pgncheck {

// `pgncheck [OPTIONS] [FILE...]`
Command check_command();

}  // namespace pgncheck
