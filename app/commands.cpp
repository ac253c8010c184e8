#include "app/commands.h"

#include "app/check/check.h"
#include "app/explain/explain_command.h"
#include "app/fix/fix_command.h"
#include "app/fmt/fmt_command.h"
#include "app/grammar/grammar_command.h"
#include "app/lsp/lsp_command.h"
#include "app/playground/playground_command.h"
#include "app/repl/repl_command.h"
#include "app/select/select_command.h"
#include "app/shell/language.h"
#include "app/shell/log.h"
#include "app/trace/trace_command.h"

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
    command.options.push_back(language_option([](const std::string& code) { wish_language(Wisher::flag, code); }));
    command.options.push_back({"-v,--verbose", "", "Log to standard error; twice for more",
                               [](const std::string& /*value*/) { log_more(); }});
  }
  return commands;
}

}  // namespace pgncheck
