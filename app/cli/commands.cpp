#include "app/cli/teach/commands.h"
#include "app/cli/check/check.h"
#include "app/cli/command_line.h"
#include "app/cli/lsp/lsp_command.h"
#include "app/cli/playground/playground_command.h"
#include "app/cli/repl/repl_command.h"
#include "app/cli/select/select_command.h"
#include "app/cli/shell/language.h"
#include "app/cli/shell/log.h"
#include "app/cli/write/fix_command.h"
#include "app/cli/write/fmt_command.h"

namespace pgncheck {

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
      check_command(), fix_command(),     fmt_command(),     select_command(),
      trace_command(), grammar_command(), explain_command(), lsp_command(),
  };
#ifndef __EMSCRIPTEN__
  commands.insert(commands.end(), {repl_command(), playground_command()});
#endif
  for (Command& command : commands) {
    command.options.push_back(
        language_option([](const std::string& code) { wish_language(LanguageSource::flag, code); }));
    command.options.push_back({"-v,--verbose", "", "Log to standard error; twice for more",
                               [](const std::string& /*value*/) { log_more(); }});
  }
  return commands;
}

}  // namespace pgncheck
