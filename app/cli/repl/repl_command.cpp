#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/commands.h"
#include "app/cli/repl/session.h"
#include "app/cli/repl/terminal.h"

namespace pgncheck {
namespace {

ExitStatus converse(repl::Session& session) {
  repl::Terminal terminal;
  session.say(tr("pgncheck %1. Type or paste PGN; :help lists the commands, and Ctrl-D leaves.", program_version()));
  while (!session.has_ended()) {
    const repl::Typed typed = terminal.read(session.prompt());
    switch (typed.kind) {
      case repl::Typed::Kind::line: session.take(typed.text, repl::Origin::typed); break;
      case repl::Typed::Kind::paste: session.take(typed.text, repl::Origin::pasted); break;
      case repl::Typed::Kind::interrupt: session.drop_entry(); break;
      case repl::Typed::Kind::end: session.end(); break;
    }
  }
  return ExitStatus::sound;
}

ExitStatus follow_script(repl::Session& session) {
  Keyboard input;
  while (!session.has_ended()) {
    if (const std::optional<std::string> line = input.take_line()) {
      session.take(*line, repl::Origin::piped);
    } else {
      session.end();
    }
  }
  return session.status();
}

}  // namespace

Command repl_command() {
  const auto choices = std::make_shared<repl::Choices>();
  const Options formats = {
      {"--text", "", "Verdicts for people (the default)",
       [choices](const std::string& /*value*/) { choices->format = Format::text; }},
      {"--json", "", "Each verdict as a JSON object",
       [choices](const std::string& /*value*/) { choices->format = Format::json; }},
  };
  return {.name = "repl",
          .summary = "Type or paste PGN at a prompt, and get the verdict at once",
          .options = formats + checking_options(choices->settings) + diagnostic_options(choices->settings),
          .run = [choices](const std::vector<std::string>& /*operands*/) {
            repl::Session session(*choices);
            return isatty(STDIN_FILENO) != 0 ? converse(session) : follow_script(session);
          }};
}

}  // namespace pgncheck
