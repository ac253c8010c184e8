#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command trace_command();

}  // namespace pgncheck
