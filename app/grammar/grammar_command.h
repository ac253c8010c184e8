#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command grammar_command();

}  // namespace pgncheck
