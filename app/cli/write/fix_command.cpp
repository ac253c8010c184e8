#include "app/cli/write/fix_command.h"

#include <memory>

#include "app/cli/write/interview.h"
#include "app/cli/write/run.h"
#include "app/engine/fix/repair.h"

namespace pgncheck {
namespace {

struct FixChoices {
  RewriteChoices rewrite;
  RepairOptions repair;
};

ExitStatus run_fix(FixChoices& choices, const std::vector<std::string>& operands) {
  Settings& settings = choices.rewrite.settings;
  if (choices.repair.salvage || choices.rewrite.asks) settings.choose({"--legal"});
  std::optional<Interview> interview;
  if (choices.rewrite.asks) {
    if (operands.empty() || std::count(operands.begin(), operands.end(), "-") > 0)
      throw UsageError(tr("--interactive reads its answers from standard input, so it needs a file"));
    settings.threads = 1;
    interview.emplace(settings);
  }
  return run_rewrite(choices.rewrite, operands, [&](const std::string& document, const ReadOptions& options) {
    RepairOptions repair = choices.repair;
    if (interview) repair.ask = [&, document](const Question& question) { return interview->ask(question, document); };
    return std::make_unique<Repairer>(options.parse, std::move(repair));
  });
}

}  // namespace

Command fix_command() {
  const auto choices = std::make_shared<FixChoices>();
  const auto set_rejects = [&rejects = choices->rewrite.rejects](const std::string& path) {
    if (path.empty()) throw UsageError(tr("--rejects needs the name of a file"));
    rejects = path;
  };
  const Options own = {
      {"--rejects", "FILE", "Move the games that still have errors to FILE", set_rejects},
      flag("--unsafe", "Also make a guess that stands clearly above all others", choices->repair.unsafe),
      flag("--interactive", "Show the board and ask about each guess; implies --legal", choices->rewrite.asks),
      flag("--salvage", "Make a comment of an illegal move and all after it; implies --legal", choices->repair.salvage),
  };
  return {.name = "fix",
          .operands = "[FILE...]",
          .summary = "Make the repairs that are certain, and leave every other byte alone",
          .options = own + rewrite_options(choices->rewrite),
          .run = [choices](const std::vector<std::string>& operands) { return run_fix(*choices, operands); }};
}

}  // namespace pgncheck
