#include <memory>

#include "app/cli/commands.h"
#include "app/cli/write/run.h"
#include "app/engine/fmt/format.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct FmtChoices {
  RewriteChoices rewrite{.lays_out = true};
  FormatOptions format;
};

// Its value is some words, joined by commas.
Option list_option(std::string name, std::string help, FormatOptions& format,
                   void (FormatOptions::*add)(std::string_view)) {
  const auto choose = [&format, add](const std::string& list) {
    for (const std::string_view word : parts_of(list, ',')) (format.*add)(word);
  };
  return {std::move(name), "LIST", std::move(help), choose};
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
      list_option("--strip", "Leave out any of clocks,comments,nags,variations", format, &FormatOptions::strip),
      list_option("--keep", "Keep as they are written any of glyphs,paragraphs", format, &FormatOptions::keep),
  };
  const auto make_formatter = [choices](const std::string& /*document*/, const ReadOptions& options) {
    const RewriteChoices& how = choices->rewrite;
    FormatOptions wanted = choices->format;
    if (how.write || how.diff || how.check) wanted.written_for = options.lasting_reading;
    return std::make_unique<Formatter>(options.parse, wanted);
  };
  return {.name = "fmt",
          .operands = "[FILE...]",
          .summary = "Rewrite games in the standard's export format, as UTF-8",
          .options = own + rewrite_options(choices->rewrite),
          .run = [choices, make_formatter](const std::vector<std::string>& operands) {
            return run_rewrite(choices->rewrite, operands, make_formatter);
          }};
}

}  // namespace pgncheck
