#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "app/cli/shell/system.h"
#include "app/engine/files/replacement.h"
#include "app/teach/suite/grade_report.h"

namespace pgncheck {
namespace {

constexpr double longest_timeout = 24 * 60 * 60;

enum class GradeFormat : std::uint8_t { text, json };

struct GradeChoices {
  Settings settings;
  suite::GradeOptions grading;
  std::optional<GradeFormat> format;
  std::optional<std::string> junit;
};

std::string progress_bar(std::size_t done, std::size_t failed, std::size_t total) {
  constexpr std::size_t width = 20;
  const std::size_t filled = width * done / total;
  return fmt::format("[{}{}] {}", std::string(filled, '#'), std::string(width - filled, '.'),
                     tr("%1 of %2, %3 failed", done, total, failed));
}

ExitStatus run_grade(GradeChoices& choices, const std::vector<std::string>& operands) {
  if (operands.size() < 2)
    throw UsageError(tr("name a suite and a command, as in 'pgncheck grade tests -- python3 parser.py'"));
  if (choices.junit == "-" && choices.format) throw UsageError(tr("'--junit -' takes the place of the other report"));
  choices.grading.command.assign(operands.begin() + 1, operands.end());
  choices.grading.jobs = choices.settings.thread_count();
  // A file that cannot be written should not cost a whole run.
  std::optional<Replacement> junit;
  if (choices.junit && choices.junit != "-") junit.emplace(*choices.junit);

  Console console;
  const bool shows_progress = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  const suite::Grades grades =
      suite::grade(operands.front(), choices.grading, [&](std::size_t done, std::size_t failed, std::size_t total) {
        if (shows_progress) console.status(progress_bar(done, failed, total));
      });
  console.erase_status();
  if (junit) {
    junit->write(suite::grades_junit(grades));
    junit->finish();
    junit->commit();
  }
  print(choices.junit == "-"                  ? suite::grades_junit(grades)
        : choices.format == GradeFormat::json ? suite::grades_json(grades)
                                              : suite::grades_text(grades, choices.settings.colors(STDOUT_FILENO)));
  return grades.count(suite::Verdict::pass) == grades.files.size() ? ExitStatus::sound : ExitStatus::faulty;
}

}  // namespace

Command grade_command() {
  const auto choices = std::make_shared<GradeChoices>();
  GradeChoices& chosen = *choices;
  const auto set_timeout = [&chosen](const std::string& value) {
    char* end = nullptr;
    const double seconds = std::strtod(value.c_str(), &end);
    if (*end != '\0' || !(seconds > 0 && seconds <= longest_timeout))
      throw UsageError(tr("--timeout needs a number of seconds, such as 2 or 0.5, not '%1'", excerpt(value)));
    chosen.grading.limits.time = std::chrono::milliseconds(std::llround(std::ceil(seconds * 1000)));
  };
  const Options own = {
      file_option("--junit", "Also write a JUnit XML report to FILE", chosen.junit),
      {"--timeout", "SECONDS", "The time limit for each file; the default is 5", set_timeout},
      count_option("--output-limit", "The most bytes that a run may print; the default is 1000000",
                   [&chosen](unsigned bytes) { chosen.grading.limits.output = bytes; }),
      count_option("-j,--jobs", "Runs at a time; 0, the default, is one for each core",
                   [&chosen](unsigned count) { chosen.settings.threads = count; }),
      flag("--all", "Run every file, even if the parser hangs on all of the first few", chosen.grading.runs_all),
  };
  const Options formats =
      one_of({{"--text", "Plain text (the default)"}, {"--json", "One JSON object"}}, chosen.format);
  return {.name = "grade",
          .operands = "DIR -- COMMAND...",
          .summary = "Run a student's parser on each test of a suite, with your rights and in no sandbox",
          .options = formats + own + only_named(diagnostic_options(chosen.settings), {"--color"}),
          .run = [choices](const std::vector<std::string>& operands) { return run_grade(*choices, operands); }};
}

}  // namespace pgncheck
