#pragma once

#include "app/shell/command.h"

namespace pgncheck {

// `arguments` are those after the program's name.
ExitStatus run_program(const std::vector<std::string>& arguments);

}  // namespace pgncheck
