#include "app/cli/commands.h"

#include "app/cli/shell/console.h"
#include "app/cli/shell/language.h"

namespace pgncheck {

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
      check_command(),      fix_command(),      fmt_command(),   select_command(),  trace_command(), grammar_command(),
      attributes_command(), generate_command(), grade_command(), explain_command(), lsp_command(),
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
