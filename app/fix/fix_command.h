#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command fix_command();

}  // namespace pgncheck
