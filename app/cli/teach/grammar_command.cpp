#include "app/cli/teach/grammar_command.h"

#include <memory>

#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "app/cli/teach/only_named.h"
#include "app/teach/grammar/print.h"

namespace pgncheck {
namespace {

struct GrammarChoices {
  Settings settings;
  GrammarParts parts;
  bool text = false;
  bool json = false;
  bool markdown = false;
};

ExitStatus run_grammar(const GrammarChoices& choices) {
  if ((choices.text && (choices.json || choices.markdown)) || (choices.json && choices.markdown))
    throw UsageError(tr("choose one of --text, --json and --markdown"));
  const Grammar& grammar = grammar_of(choices.settings.parse.reading.dialect);
  Console console;
  console.out(choices.json ? grammar_json(grammar, choices.parts) + "\n"
                           : grammar_text(grammar, choices.parts, choices.markdown));
  console.flush();
  return ExitStatus::sound;
}

}  // namespace

Command grammar_command() {
  const auto choices = std::make_shared<GrammarChoices>();
  GrammarParts& parts = choices->parts;
  const Options own = {
      flag("--first", "Print the FIRST sets", parts.first),
      flag("--follow", "Print the FOLLOW sets", parts.follow),
      {"--sets", "", "Print both", [&parts](const std::string& /*value*/) { parts.first = parts.follow = true; }},
      flag("--table,--ll1", "Print the LL(1) table, and its conflicts", parts.table),
      flag("--text", "Plain text (the default)", choices->text),
      flag("--json", "One JSON object", choices->json),
      flag("--markdown", "Markdown", choices->markdown),
  };
  return {.name = "grammar",
          .summary = "Show the attribute grammar: productions, attributes, rules and conditions",
          .options = only_named(checking_options(choices->settings), {"--dialect"}) + own,
          .run = [choices](const std::vector<std::string>& /*operands*/) { return run_grammar(*choices); }};
}

}  // namespace pgncheck
