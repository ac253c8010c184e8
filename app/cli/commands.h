#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// Each is in the folder of its job.
Command attributes_command();
Command check_command();
Command explain_command();
Command fix_command();
Command fmt_command();
Command generate_command();
Command grade_command();
Command grammar_command();
Command lsp_command();
Command playground_command();
Command repl_command();
Command select_command();
Command trace_command();

// The check first, and then the subcommands, each with the options that all of them take.
std::vector<Command> all_commands();

}  // namespace pgncheck
