#include "app/commands.h"

#include "app/check/check.h"
#include "app/explain/explain_command.h"
#include "app/shell/log.h"
#if __has_include("app/fix/fix_command.h")
#include "app/fix/fix_command.h"
#endif
#if __has_include("app/fmt/fmt_command.h")
#include "app/fmt/fmt_command.h"
#endif
#if __has_include("app/trace/trace_command.h")
#include "app/trace/trace_command.h"
#endif
#if __has_include("app/grammar/grammar_command.h")
#include "app/grammar/grammar_command.h"
#endif
#if __has_include("app/repl/repl_command.h")
#include "app/repl/repl_command.h"
#endif
#if __has_include("app/lsp/lsp_command.h")
#include "app/lsp/lsp_command.h"
#endif

namespace pgncheck {

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
    check_command(),
#if __has_include("app/fix/fix_command.h")
    fix_command(),
#endif
#if __has_include("app/fmt/fmt_command.h")
    fmt_command(),
#endif
#if __has_include("app/trace/trace_command.h")
    trace_command(),
#endif
#if __has_include("app/grammar/grammar_command.h")
    grammar_command(),
#endif
    explain_command(),
#if __has_include("app/repl/repl_command.h")
    repl_command(),
#endif
#if __has_include("app/lsp/lsp_command.h")
    lsp_command(),
#endif
  };
  for (Command& command : commands) {
    command.options.push_back({"-v,--verbose", "", "Log to standard error; twice for more",
                               [](const std::string& /*value*/) { log_more(); }});
  }
  return commands;
}

}  // namespace pgncheck
