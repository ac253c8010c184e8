#include "app/fmt/fmt_command.h"

#include <fmt/format.h>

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

void choose_stripped(const std::string& list, FormatOptions& format) {
  std::istringstream words(list + ',');
  for (std::string word; std::getline(words, word, ',');) {
    bool* const chosen = word == "comments"     ? &format.strip_comments
                         : word == "variations" ? &format.strip_variations
                         : word == "nags"       ? &format.strip_nags
                         : word == "clocks"     ? &format.strip_clocks
                                                : nullptr;
    if (chosen == nullptr)
      throw UsageError(fmt::format("--strip takes comments, variations, nags and clocks, not '{}'", excerpt(word)));
    *chosen = true;
  }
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
      {"--strip", "LIST", "Leave out any of comments,variations,nags,clocks",
       [&format](const std::string& list) { choose_stripped(list, format); }},
  };
  return {.name = "fmt",
          .operands = "[FILE...]",
          .summary = "Rewrite games in the standard's export format, as UTF-8",
          .options = own + rewrite_options(choices->rewrite),
          .run = [choices](const std::vector<std::string>& operands) {
            return run_rewrite(choices->rewrite, operands, [&](const Section& section) {
              return format_section(section, choices->rewrite.settings.parse, choices->format);
            });
          }};
}

}  // namespace pgncheck
