#include "app/cli/check/inputs.h"
#include "app/cli/commands.h"
#include "app/cli/report/report.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct CheckChoices {
  Settings settings;
  Selection selection;
  std::optional<Format> format;
  bool summary = false;
  bool quiet = false;
  bool statistics = false;
  bool moves = false;
  CsvOptions csv;
};

void add_tag_columns(CsvOptions& csv, std::string_view list) {
  std::vector<std::string>& tags = csv.tags ? *csv.tags : csv.tags.emplace();
  if (list == "none") return;
  for (const std::string_view part : parts_of(list, ',')) {
    const std::string_view name = trimmed(part);
    if (name.empty() || name.find_first_of(" \t;\"[]") != std::string_view::npos)
      throw UsageError(tr("--tags takes names joined by commas, or none; not '%1'", excerpt(list)));
    if (std::ranges::any_of(tags, [&](const std::string& other) { return is_same_name(name, other); }))
      throw UsageError(tr("--tags names '%1' twice", excerpt(name)));
    tags.emplace_back(name);
  }
}

// Each of these asks for CSV by itself.
Options table_options(CheckChoices& choices) {
  Options options = {
      enum_option("--rows", "KIND", "What a row of CSV is", {"games", "captures", "diagnostics", "moves"},
                  choices.csv.rows),
      {"--tags", "LIST", "The tags that get a column of CSV, joined by commas; or none",
       [&](const std::string& list) { add_tag_columns(choices.csv, list); }},
      flag("--bom", "Start CSV with a byte order mark, by which Excel knows UTF-8", choices.csv.has_byte_order_mark),
  };
  for (Option& option : options) {
    option.set = [set = option.set, name = option.names, &choices](const std::string& value) {
      if (choices.format.value_or(Format::csv) != Format::csv) throw UsageError(tr("%1 goes only with --csv", name));
      choices.format = Format::csv;
      set(value);
    };
  }
  return options;
}

Options output_options(CheckChoices& choices) {
  const Options formats = one_of({{"--text", "A report for people, with diagnostics on standard error (the default)"},
                                  {"--json", "One JSON object"},
                                  {"--jsonl", "One JSON object to a line"},
                                  {"--sarif", "Diagnostics as SARIF 2.1.0"},
                                  {"--github", "Diagnostics as GitHub Actions annotations"},
                                  {"--csv", "A table, of games unless --rows says otherwise"}},
                                 choices.format);
  const Options details = {
      flag("--moves", "Give each game of --json or --jsonl its moves, comments and variations", choices.moves),
      flag("--summary", "Totals and diagnostics, and nothing for each game", choices.summary),
      flag("--stats", "A summary, with captures by piece, victim, square and move number", choices.statistics),
      flag("-q,--quiet", "Diagnostics only", choices.quiet),
  };
  return formats + table_options(choices) + details;
}

// Throws UsageError if the choices do not go together.
std::unique_ptr<Report> make_table(const CheckChoices& choices, Console& console) {
  const bool has_diagnostics = choices.csv.rows == Rows::diagnostics;
  if (choices.summary && !has_diagnostics) throw UsageError(tr("--summary has no table; use it without --csv"));
  if (choices.quiet && !has_diagnostics)
    throw UsageError(tr("--quiet leaves only diagnostics; for a table of those, add --rows diagnostics"));
  if (choices.csv.tags && has_diagnostics)
    throw UsageError(tr("--tags goes with the rows of games, captures or moves"));
  return make_csv_report(choices.csv, choices.settings, console);
}

std::unique_ptr<Report> make_report(const CheckChoices& choices, Console& console, bool names_files) {
  const Settings& settings = choices.settings;
  const Format format = choices.format.value_or(Format::text);
  if (choices.statistics && format > Format::jsonl) throw UsageError(tr("--stats goes with --text, --json or --jsonl"));
  if (choices.moves && format != Format::json && format != Format::jsonl)
    throw UsageError(tr("--moves goes with --json or --jsonl; for a table, use --rows moves"));
  if (choices.moves && (choices.summary || choices.quiet || choices.statistics))
    throw UsageError(tr("--moves needs the games, which --summary, --stats and --quiet leave out"));
  if (format == Format::csv) return make_table(choices, console);
  if (format == Format::sarif) return make_sarif_report(settings, console);
  if (format == Format::github) return make_github_report(settings, console);
  if (choices.statistics && choices.quiet) throw UsageError(tr("choose one of --stats and --quiet"));
  const Detail detail = choices.statistics ? Detail::statistics
                        : choices.quiet    ? Detail::diagnostics
                        : choices.summary  ? Detail::summary
                        : choices.moves    ? Detail::moves
                                           : Detail::games;
  if (format == Format::text) return make_text_report(detail, settings, console, names_files);
  return make_json_report(format, detail, settings, console);
}

ExitStatus run_check(const CheckChoices& choices, const std::vector<std::string>& operands) {
  log_info(tr("threads: %1, %2 scanner", choices.settings.thread_count(), default_marker().name));
  Console console;
  Inputs inputs(operands, choices.settings, console);
  const std::vector<std::string>& paths = inputs.sources().paths;
  const bool names_files = paths.size() > 1 || (!operands.empty() && paths != operands);
  const std::unique_ptr<Report> report = make_report(choices, console, names_files);
  report->narrow_to(choices.selection);
  const bool are_whole = read_files(inputs.sources(), *report);
  report->finish();
  for (const Message& warning : choices.selection.warnings()) console.warn(warning.text());
  if (!are_whole || console.had_trouble()) return ExitStatus::trouble;
  return report->totals().errors > 0 ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace

Command check_command() {
  const auto choices = std::make_shared<CheckChoices>();
  return {
      .operands = "[FILE...]",
      .summary = "Check chess PGN files, and count and list each game's captures",
      .options = output_options(*choices) + selection_options(choices->selection) + reading_options(choices->settings),
      .run = [choices](const std::vector<std::string>& operands) { return run_check(*choices, operands); }};
}

}  // namespace pgncheck
