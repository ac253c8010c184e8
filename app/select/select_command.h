#pragma once

#include "app/shell/command.h"

namespace pgncheck {

// `pgncheck select [OPTIONS] [FILE...]`
Command select_command();

}  // namespace pgncheck
