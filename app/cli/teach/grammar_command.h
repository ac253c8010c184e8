#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command grammar_command();

}  // namespace pgncheck
