#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "app/teach/grammar/print.h"

namespace pgncheck {
namespace {

enum class GrammarFormat : std::uint8_t { text, json, markdown };

struct GrammarChoices {
  Settings settings;
  GrammarParts parts;
  std::optional<GrammarFormat> format;
};

ExitStatus run_grammar(const GrammarChoices& choices) {
  const Grammar& grammar = grammar_of(choices.settings.parse.reading.dialect);
  if (choices.format == GrammarFormat::json) return print(grammar_json(grammar, choices.parts) + "\n");
  return print(grammar_text(grammar, choices.parts, choices.format == GrammarFormat::markdown));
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
  };
  const Options formats =
      one_of({{"--text", "Plain text (the default)"}, {"--json", "One JSON object"}, {"--markdown", "Markdown"}},
             choices->format);
  return {.name = "grammar",
          .summary = "Show the attribute grammar: productions, attributes, rules and conditions",
          .options = only_named(checking_options(choices->settings), {"--dialect"}) + own + formats,
          .run = [choices](const std::vector<std::string>& /*operands*/) { return run_grammar(*choices); }};
}

}  // namespace pgncheck
