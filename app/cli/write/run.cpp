#include "app/cli/write/run.h"

#include <unistd.h>

#include "app/cli/check/inputs.h"
#include "app/cli/write/journal.h"

namespace pgncheck {
namespace {

Destination destination_of(const RewriteChoices& choices) {
  if (choices.write && (choices.diff || choices.check))
    throw UsageError(tr("choose one of %1 and %2", "--write", choices.diff ? "--diff" : "--check"));
  if (choices.write) return Destination::in_place;
  if (choices.diff) return Destination::diff;
  return choices.check ? Destination::nowhere : Destination::one_text;
}

}  // namespace

Options rewrite_options(RewriteChoices& choices) {
  Settings& settings = choices.settings;
  const Options own = {
      flag("--write", "Replace each file, instead of writing to standard output", choices.write),
      flag("--diff", "Print the changes as a unified diff, for patch -p0", choices.diff),
      flag("-q,--quiet", "Diagnostics only on standard error", choices.quiet),
  };
  return own + checking_options(settings) + diagnostic_options(settings) + input_options(settings) +
         settings_file_options(settings) + speed_options(settings);
}

ExitStatus run_rewrite(const RewriteChoices& choices, const std::vector<std::string>& operands,
                       const RewriterFactory& make_rewriter) {
  const Destination destination = destination_of(choices);
  if (choices.write && (operands.empty() || std::ranges::count(operands, "-") > 0))
    throw UsageError(tr("--write needs a file, and cannot replace standard input"));
  Console console;
  Inputs inputs(operands, choices.settings, console, choices.rejects, destination != Destination::one_text);
  if (choices.asks) inputs.progress().hide();
  const bool is_shown = isatty(STDOUT_FILENO) != 0;
  Journal journal(choices, console, is_shown);
  const RewriteOptions options{.make_rewriter = make_rewriter,
                               .destination = destination,
                               .makes_utf8 = choices.lays_out || (is_shown && destination == Destination::one_text),
                               .copies_foreign_text = !is_shown,
                               .rejects = choices.rejects};
  bool is_done = false;
  try {
    is_done = rewrite_files(inputs.sources(), options, journal);
  } catch (const Failure& failure) {
    console.trouble(failure.message().text());
  }
  journal.finish();
  if (!is_done || inputs.had_trouble()) return ExitStatus::trouble;
  return journal.found_faults() ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace pgncheck
