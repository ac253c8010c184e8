#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command lsp_command();

}  // namespace pgncheck
