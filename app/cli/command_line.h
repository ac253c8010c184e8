#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// `arguments` are those after the program's name.
ExitStatus run_program(const std::vector<std::string>& arguments);

// Says on standard error why the program ends.
ExitStatus give_up(std::string_view message, std::string_view figure = {});

}  // namespace pgncheck
