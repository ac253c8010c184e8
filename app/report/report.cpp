#include "app/report/report.h"

#include <fmt/format.h>

namespace pgncheck {

Report::Report(const Settings& settings, Detail detail, Console& console, Limits unless_chosen)
    : settings_(settings),
      detail_(detail),
      console_(console),
      limits_{settings.error_limit.value_or(unless_chosen.errors),
              settings.warning_limit.value_or(settings.error_limit == 0 ? 0 : unless_chosen.warnings)} {}

void Report::begin_document(const std::string& name, bool is_in_archive) {
  ++totals_.files;
  name_document(name);
  write_heading(is_in_archive);
}

void Report::describe(const Window& window, DescribedGames& games) const {
  games.text.clear();
  games.ends.clear();
  if (!lists_games()) return;
  Locator locator = window.locator();
  for (const Game& game : window.batch.games) {
    describe_game(window, game, window.games_before + games.ends.size() + 1, locator, games.text);
    games.ends.push_back(games.text.size());
  }
}

// A game's diagnostics come before the game.
void Report::add(const Window& window, const DescribedGames& games) {
  const Batch& batch = window.batch;
  totals_.read += batch.totals;
  count_games(batch);
  Locator locator = window.locator();
  std::size_t written = 0;
  const auto write_up_to = [&](std::size_t end) {
    if (end > written) write_games(games.text.text().substr(written, end - written));
    written = end;
  };
  for (std::size_t index = 0; index < batch.games.size() && !batch.diagnostics.empty(); ++index) {
    for (const Diagnostic& diagnostic : batch.diagnostics_of(batch.games[index])) {
      if (lists_games() && index > 0) write_up_to(games.ends[index - 1]);
      add_finding({diagnostic, locator,
                   diagnostic.outside_game ? std::nullopt : std::optional(window.games_before + index + 1)});
    }
  }
  write_up_to(games.text.size());
  for (const Diagnostic& diagnostic : batch.loose_diagnostics()) add_finding({diagnostic, locator, std::nullopt});
}

void Report::add(const Window& window) {
  DescribedGames games;
  describe(window, games);
  add(window, games);
}

void Report::add_finding(const Finding& finding) {
  const bool is_error = finding.diagnostic.severity == Severity::error;
  ++(is_error ? totals_.errors : totals_.warnings);
  const std::uint64_t count =
      is_error ? totals_.errors : ++warnings_by_name_[static_cast<std::size_t>(finding.diagnostic.code)];
  const unsigned limit = is_error ? limits_.errors : limits_.warnings;
  if (limit == 0 || count <= limit) {
    write_finding(finding);
  } else {
    ++(is_error ? totals_.unprinted_errors : totals_.unprinted_warnings);
  }
}

void Report::finish() {
  console_.erase_status();
  write_end();
  console_.flush();
}

std::unique_ptr<Report> make_report(Format format, Detail detail, const Settings& settings, Console& console,
                                    bool names_files) {
  switch (format) {
    case Format::json: return make_json_report(detail, settings, console);
    case Format::jsonl: return make_jsonl_report(detail, settings, console);
    case Format::sarif: return make_sarif_report(settings, console);
    case Format::github: return make_github_report(settings, console);
    case Format::text: break;
  }
  return make_text_report(detail, settings, console, names_files);
}

PipelineOptions pipeline_of(const Settings& settings) {
  PipelineOptions pipeline{.threads = settings.thread_count(), .columns = settings.columns};
  if (settings.piece_size) pipeline.piece_size = std::clamp<std::size_t>(*settings.piece_size, 1, largest_game / 4);
  return pipeline;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace pgncheck
