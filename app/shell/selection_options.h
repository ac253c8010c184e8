#pragma once

#include "app/query/selection.h"
#include "app/shell/command.h"

namespace pgncheck {

// --where, --game and --position
Options selection_options(Selection& selection);

}  // namespace pgncheck
