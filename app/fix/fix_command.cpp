#include "app/fix/fix_command.h"

#include <memory>

#include "app/fix/repair.h"
#include "app/rewrite/run.h"

namespace pgncheck {

Command fix_command() {
  const auto choices = std::make_shared<RewriteChoices>(RewriteChoices{.keeps_encoding = true});
  const auto repair = std::make_shared<RepairOptions>();
  const auto set_rejects = [&rejects = choices->rejects](const std::string& path) {
    if (path.empty()) throw UsageError("--rejects needs the name of a file");
    rejects = path;
  };
  const Options own = {
      {"--rejects", "FILE", "Move the games that still have errors to FILE", set_rejects},
      flag("--unsafe", "Also make a guess that stands clearly above all others", repair->unsafe),
  };
  return {.name = "fix",
          .operands = "[FILE...]",
          .summary = "Make the repairs that are certain, and leave every other byte alone",
          .options = own + rewrite_options(*choices),
          .run = [choices, repair](const std::vector<std::string>& operands) {
            return run_rewrite(*choices, operands, [&](const ParseOptions& options) {
              return std::make_unique<Repairer>(options, *repair);
            });
          }};
}

}  // namespace pgncheck
