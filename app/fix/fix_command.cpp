#include "app/fix/fix_command.h"

#include <memory>

#include "app/fix/repair.h"
#include "app/rewrite/run.h"

namespace pgncheck {

Command fix_command() {
  const auto choices = std::make_shared<RewriteChoices>(RewriteChoices{.keeps_encoding = true});
  const auto set_rejects = [&rejects = choices->rejects](const std::string& path) {
    if (path.empty()) throw UsageError("--rejects needs the name of a file");
    rejects = path;
  };
  const Options own = {{"--rejects", "FILE", "Move the games that still have errors to FILE", set_rejects}};
  return {.name = "fix",
          .operands = "[FILE...]",
          .summary = "Make the repairs that are certain, and leave every other byte alone",
          .options = own + rewrite_options(*choices),
          .run = [choices](const std::vector<std::string>& operands) {
            return run_rewrite(*choices, operands, [&](const Section& section) {
              return repair_section(section, choices->settings.parse);
            });
          }};
}

}  // namespace pgncheck
