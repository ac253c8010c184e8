#include "app/check/check.h"

#include <fmt/format.h>

#include <filesystem>

#include "app/check/checker.h"
#include "app/shell/files.h"
#include "app/shell/log.h"

namespace pgncheck {
namespace {

struct CheckChoices {
  Settings settings;
  std::optional<Format> format;
  bool summary = false;
  bool quiet = false;
};

std::optional<std::uint64_t> total_size(const std::vector<std::string>& paths) {
  std::uint64_t total = 0;
  for (const std::string& path : paths) {
    std::error_code error;
    total += std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, error);
    if (error) return std::nullopt;
  }
  return total;
}

ExitStatus run_check(CheckChoices& choices, const std::vector<std::string>& operands) {
  const PipelineOptions pipeline = pipeline_of(choices.settings);
  log_info(fmt::format("{}, {} scanner", counted(pipeline.threads, "thread"), default_marker().name));
  const FileList files = list_files(operands);
  const Detail detail = choices.quiet ? Detail::diagnostics : choices.summary ? Detail::summary : Detail::games;
  const bool names_files = files.paths.size() > 1 || (!operands.empty() && files.paths != operands);
  Console console;
  const std::unique_ptr<Report> report =
      make_report(choices.format.value_or(Format::text), detail, choices.settings, console, names_files);
  for (const std::string& trouble : files.troubles) console.trouble(trouble);
  Checker checker(choices.settings, pipeline, *report, console, total_size(files.paths));
  for (const std::string& path : files.paths) checker.check(path);
  report->finish();
  if (checker.had_trouble() || !files.troubles.empty()) return ExitStatus::trouble;
  return report->totals().errors > 0 ? ExitStatus::faulty : ExitStatus::sound;
}

Option format_option(std::string name, std::string help, Format format, CheckChoices& choices) {
  const auto choose = [format, &choices](const std::string& /*value*/) {
    if (choices.format.value_or(format) != format)
      throw UsageError("choose one of --text, --json, --jsonl, --sarif and --github");
    choices.format = format;
  };
  return {std::move(name), "", std::move(help), choose};
}

}  // namespace

Command check_command() {
  const auto choices = std::make_shared<CheckChoices>();
  const Options output = {
      format_option("--text", "A report for people, with diagnostics on standard error (the default)", Format::text,
                    *choices),
      format_option("--json", "One JSON object", Format::json, *choices),
      format_option("--jsonl", "One JSON object to a line", Format::jsonl, *choices),
      format_option("--sarif", "Diagnostics as SARIF 2.1.0", Format::sarif, *choices),
      format_option("--github", "Diagnostics as GitHub Actions annotations", Format::github, *choices),
      flag("--summary", "Totals and diagnostics, and nothing for each game", choices->summary),
      flag("-q,--quiet", "Diagnostics only", choices->quiet),
  };
  Settings& settings = choices->settings;
  return {.operands = "[FILE...]",
          .summary = "Check chess PGN files, and count and list each game's captures",
          .options = output + checking_options(settings) + diagnostic_options(settings) + input_options(settings) +
                     speed_options(settings),
          .run = [choices](const std::vector<std::string>& operands) { return run_check(*choices, operands); }};
}

}  // namespace pgncheck
