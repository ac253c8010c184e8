#pragma once

#include "app/shell/command.h"

namespace pgncheck {

Command lsp_command();

}  // namespace pgncheck
