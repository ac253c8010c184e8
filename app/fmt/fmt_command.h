#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command fmt_command();

}  // namespace pgncheck
