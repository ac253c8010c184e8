#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "app/cli/teach/rule_file.h"
#include "app/teach/grammar/print.h"
#include "app/teach/grammar/read_grammar.h"

namespace pgncheck {
namespace {

enum class GrammarFormat : std::uint8_t { text, json, markdown };

struct GrammarChoices {
  Settings settings;
  GrammarParts parts;
  std::optional<GrammarFormat> format;
  bool only_rules = false;
};

ExitStatus print_grammar(const Grammar& grammar, const GrammarChoices& choices) {
  if (choices.format == GrammarFormat::json) return print(grammar_json(grammar, choices.parts) + "\n");
  return print(grammar_text(grammar, choices.parts, choices.format == GrammarFormat::markdown));
}

ExitStatus print_written_grammar(const std::string& path, GrammarChoices& choices) {
  NotationFile file = NotationFile::load(path);
  const Grammar grammar = read_grammar(file);
  Console().err(file.rendered(style_of_faults(choices.settings)));
  if (file.has_errors()) return ExitStatus::trouble;
  if (!choices.parts.any()) choices.parts = {.productions = true, .first = true, .follow = true, .table = true};
  return print_grammar(grammar, choices);
}

ExitStatus run_grammar(GrammarChoices& choices, const std::vector<std::string>& operands) {
  const bool names_dialect = !choices.settings.choices.empty();
  const bool is_core = choices.settings.parse.is_simple();
  if (operands.size() + (names_dialect ? 1 : 0) > 1)
    throw UsageError(tr("grammar takes one file, or --dialect and no file"));
  if (choices.only_rules) {
    if (!operands.empty() || choices.parts.any() || choices.format > GrammarFormat::text || (names_dialect && !is_core))
      throw UsageError(tr("--rules prints the rules of the core language, and nothing else"));
    return print(core_rule_file());
  }
  if (!operands.empty()) return print_written_grammar(operands.front(), choices);
  return print_grammar(is_core ? course_grammar() : grammar_of(Dialect::standard), choices);
}

}  // namespace

Command grammar_command() {
  const auto choices = std::make_shared<GrammarChoices>();
  GrammarParts& parts = choices->parts;
  const Options own = {
      flag("--productions", "Print the productions", parts.productions),
      flag("--rules", "Print the core language's rules, as a file for 'attributes'", choices->only_rules),
      flag("--first", "Print the FIRST sets", parts.first),
      flag("--follow", "Print the FOLLOW sets", parts.follow),
      {"--sets", "", "Print both", [&parts](const std::string& /*value*/) { parts.first = parts.follow = true; }},
      flag("--table,--ll1", "Print the LL(1) table, and its conflicts", parts.table),
      flag("--conflicts", "Print each conflict, with an input that meets it", parts.conflicts),
      {"--why", "SET", "Derive each member of a set, as for 'FOLLOW(Turn)', or one, as for 'move in FIRST(Reply)'",
       [&parts](const std::string& question) { parts.why.push_back(question); }},
  };
  const Options formats =
      one_of({{"--text", "Plain text (the default)"}, {"--json", "One JSON object"}, {"--markdown", "Markdown"}},
             choices->format);
  return {.name = "grammar",
          .operands = "[FILE]",
          .summary = "Show the attribute grammar, or the sets, table and conflicts of the grammar in FILE",
          .options = only_named(checking_options(choices->settings), {"--dialect"}) + own + formats +
                     only_named(diagnostic_options(choices->settings), {"--color"}),
          .run = [choices](const std::vector<std::string>& operands) { return run_grammar(*choices, operands); }};
}

}  // namespace pgncheck
