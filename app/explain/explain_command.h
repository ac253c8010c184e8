#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command explain_command();

}  // namespace pgncheck
