#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/write/run.h"
#include "app/engine/files/whole_file.h"
#include "app/engine/fmt/format.h"
#include "app/engine/fmt/messages.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct FmtChoices {
  RewriteChoices rewrite{.lays_out = true};
  TagEdits edits;
  FormatOptions format{.edits = &edits};
  std::optional<std::string> renames;
};

// Its value is some words, joined by commas.
Option list_option(std::string name, std::string help, FormatOptions& format,
                   void (FormatOptions::*add)(std::string_view)) {
  const auto choose = [&format, add](const std::string& list) {
    for (const std::string_view word : parts_of(list, ',')) (format.*add)(word);
  };
  return {std::move(name), "LIST", std::move(help), choose};
}

Options editing_options(FmtChoices& choices) {
  const std::vector<std::string_view> notations = notation_names();
  return {
      {"--spell",
       "HOW",
       "Write moves, also in comments, in this notation or with these piece letters",
       [&](const std::string& name) { choices.format.spell(name); },
       {notations.begin(), notations.end()}},
      {"--set", "NAME=VALUE", "Set a tag in every game, or remove it if the value is empty",
       [&](const std::string& text) { choices.edits.set(text); }},
      file_option("--rename-players", "Give players new names, from a CSV such as 'select --players' writes",
                  choices.renames),
      {"--openings", "FILE", "Set ECO and Opening by position, from a PGN or TSV file of openings, or a folder of them",
       [&](const std::string& path) { choices.edits.add_openings_at(path); }},
  };
}

std::unique_ptr<Rewriter> make_formatter(const FmtChoices& choices, const std::string& document,
                                         const ReadOptions& options) {
  const RewriteChoices& how = choices.rewrite;
  FormatOptions wanted = choices.format;
  if (how.write || how.diff || how.check || how.output) wanted.written_for = options.lasting_reading;
  const Language& named = *wanted.written_for.language;
  if (wanted.letters != nullptr && &named != &english && &named != wanted.letters)
    throw UsageError(msg::spell_against_settings(printable(how.output.value_or(document)), named.code));
  return std::make_unique<Formatter>(options.parse, wanted);
}

ExitStatus run_fmt(FmtChoices& choices, const std::vector<std::string>& operands) {
  Settings& settings = choices.rewrite.settings;
  if (names_origins(choices.format.notation)) settings.choose({"--legal"});
  if (choices.renames) choices.edits.rename_players(read_whole_file(*choices.renames, settings.encoding));
  const ExitStatus status =
      run_rewrite(choices.rewrite, operands, [&](const std::string& document, const ReadOptions& options) {
        return make_formatter(choices, document, options);
      });
  for (const Message& warning : choices.edits.warnings()) Console().warn(warning.text());
  return status;
}

}  // namespace

Command fmt_command() {
  const auto choices = std::make_shared<FmtChoices>();
  FormatOptions& format = choices->format;
  const Options own = {
      flag("--check", "Only name the files that would change, and exit with 1 if there are any",
           choices->rewrite.check),
      count_option("--width", "The longest line of moves, 79 by default; 0 is no limit",
                   [&format](unsigned width) { format.width = width; }),
      flag("--indent", "Give each variation lines of its own, indented by its depth", format.indent),
      list_option("--strip", "Leave out any of clocks,comments,evals,nags,tags,variations", format,
                  &FormatOptions::strip),
      list_option("--keep", "Keep as they are written any of glyphs,paragraphs", format, &FormatOptions::keep),
  };
  return {.name = "fmt",
          .operands = "[FILE...]",
          .summary = "Rewrite games in the standard's export format, as UTF-8",
          .options = own + editing_options(*choices) + rewrite_options(choices->rewrite),
          .run = [choices](const std::vector<std::string>& operands) { return run_fmt(*choices, operands); }};
}

}  // namespace pgncheck
