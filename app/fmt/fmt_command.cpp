#include "app/fmt/fmt_command.h"

#include <fmt/format.h>

#include <map>
#include <memory>
#include <sstream>

#include "app/fmt/format.h"
#include "app/rewrite/run.h"

namespace pgncheck {
namespace {

struct FmtChoices {
  RewriteChoices rewrite{.fate_of_faulty = "copied unchanged"};
  FormatOptions format;
};

// An option whose value is some of `words`, joined by commas.
Option list_option(const std::string& name, const std::string& help, const std::map<std::string, bool*>& words) {
  std::vector<std::string> names;
  for (const auto& [word, target] : words) names.push_back(word);
  const auto choose = [=](const std::string& list) {
    std::istringstream chosen(list + ',');
    for (std::string word; std::getline(chosen, word, ',');) {
      if (!words.contains(word))
        throw UsageError(fmt::format("{} takes any of {}, not '{}'", name, fmt::join(names, ", "), excerpt(word)));
      *words.at(word) = true;
    }
  };
  return {name, "LIST", fmt::format("{} any of {}", help, fmt::join(names, ",")), choose};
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
      list_option("--strip", "Leave out",
                  {{"comments", &format.strip_comments},
                   {"variations", &format.strip_variations},
                   {"nags", &format.strip_nags},
                   {"clocks", &format.strip_clocks}}),
      list_option("--keep", "Keep as they are written",
                  {{"glyphs", &format.keep_glyphs}, {"paragraphs", &format.keep_paragraphs}}),
  };
  return {.name = "fmt",
          .operands = "[FILE...]",
          .summary = "Rewrite games in the standard's export format, as UTF-8",
          .options = own + rewrite_options(choices->rewrite),
          .run = [choices](const std::vector<std::string>& operands) {
            return run_rewrite(choices->rewrite, operands,
                               [&](const std::string& /*document*/, const ParseOptions& options) {
                                 return std::make_unique<Formatter>(options, choices->format);
                               });
          }};
}

}  // namespace pgncheck
