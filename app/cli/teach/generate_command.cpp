#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/teach/grammar/sheet.h"
#include "app/teach/suite/folder.h"
#include "app/teach/suite/generate.h"

namespace pgncheck {
namespace {

struct GenerateChoices {
  std::uint64_t seed = 1;
  std::optional<std::size_t> count;
  bool replaces = false;
};

std::string coverage_text(const suite::Coverage& coverage) {
  const std::pair<std::string, suite::Share> shares[] = {
      {tr("productions"), coverage.goals[0]},
      {tr("alternatives, options and repetitions"), coverage.goals[1]},
      {tr("pairs of symbols side by side"), coverage.goals[2]},
      {tr("spellings and layouts"), coverage.spellings},
      {tr("broken conditions and malformed tokens"), coverage.faults},
      {tr("kinds of lost, added and swapped tokens"), coverage.damages}};
  std::vector<Sheet::Row> rows;
  bool is_whole = true;
  for (const auto& [label, share] : shares) {
    rows.push_back({tr("%1 of %2", share.reached, share.possible), label});
    is_whole &= share.reached == share.possible;
  }
  Sheet sheet(false);
  sheet.listing(rows);
  return tr("Coverage:") + "\n" + sheet.text() +
         (is_whole ? "" : tr("Without --count, the suite covers everything.") + "\n");
}

ExitStatus run_generate(const GenerateChoices& choices, const std::vector<std::string>& operands) {
  if (operands.size() != 1 || operands.front().empty())
    throw UsageError(tr("name one folder for the suite, as in 'pgncheck generate tests'"));
  if (choices.count == 0U || choices.count > suite::largest_suite)
    throw UsageError(tr("--count must be from 1 to %1", suite::largest_suite));
  const suite::Suite made = suite::generate(choices.seed, choices.count);
  const std::size_t others = suite::write_suite(operands.front(), made.cases, choices.replaces);
  const std::size_t valid = std::ranges::count(made.cases, true, &suite::TestCase::is_valid);
  const std::string folder = printable(operands.front());
  if (others > 0)
    Console().warn(
        tr("%1 also holds files that were not generated (%2); they stay, and are graded too", folder, others));
  return print(tr("Wrote a suite to %1, with seed %2. Valid files: %3. Invalid files: %4.", folder,
                  std::to_string(choices.seed), valid, made.cases.size() - valid) +
               "\n" + coverage_text(made.coverage));
}

}  // namespace

Command generate_command() {
  const auto choices = std::make_shared<GenerateChoices>();
  GenerateChoices& chosen = *choices;
  const auto set_seed = [&chosen](const std::string& value) {
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), chosen.seed);
    if (error == std::errc::result_out_of_range) throw UsageError(tr("%1 %2 is too large", "--seed", excerpt(value)));
    if (error != std::errc() || end != value.data() + value.size())
      throw UsageError(tr("%1 needs a whole number, not '%2'", "--seed", excerpt(value)));
  };
  return {
      .name = "generate",
      .operands = "DIR",
      .summary = "Write a suite of tests, with their answers, for a student's parser of the core language",
      .options = {{"--seed", "N", "Each seed gives another suite, and always the same one; the default is 1", set_seed},
                  count_option("--count", "Write exactly N tests, instead of as many as cover the grammar",
                               [&chosen](unsigned count) { chosen.count = count; }),
                  flag("--force", "Replace a suite that was generated in DIR before", chosen.replaces)},
      .run = [choices](const std::vector<std::string>& operands) { return run_generate(*choices, operands); }};
}

}  // namespace pgncheck
