#pragma once

#include "app/cli/shell/command.h"
#include "app/engine/choose/selection.h"

namespace pgncheck {

// --where, --game and --position
Options selection_options(Selection& selection);

}  // namespace pgncheck
