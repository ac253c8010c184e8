#include "app/cli/report/report.h"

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

void Report::prepare(ParseOptions& options) const {
  options.keep_lists = lists_games();
  options.packs_floods = true;
  if (detail_ == Detail::statistics) Statistics::prepare(options);
  selection_->prepare(options);
}

void Report::describe(const Window& window, DescribedGames& games) const {
  games.text.clear();
  games.ends.clear();
  games.chosen.clear();
  games.totals = window.batch.totals;
  if (selection_->takes_all() && !lists_games() && detail_ != Detail::statistics && window.batch.diagnostics.empty())
    return;
  games.chosen = chosen_games(window, *selection_);
  games.totals = {};
  games.statistics = {};
  Locator locator = window.locator();
  for (const auto& [batch, game, index] : games.chosen) {
    games.totals += game;
    if (lists_games()) describe_game(window, game, index, locator, games.text);
    if (detail_ == Detail::statistics) games.statistics.add(batch, game);
    games.ends.push_back(games.text.size());
  }
}

// A game's diagnostics come before the game.
void Report::add(const Window& window, const DescribedGames& games) {
  totals_.read += games.totals;
  if (detail_ == Detail::statistics) statistics_ += games.statistics;
  Locator locator = window.locator();
  std::size_t written = 0;
  const auto write_up_to = [&](std::size_t end) {
    if (end > written) write_games(games.text.text().substr(written, end - written));
    written = end;
  };
  for (std::size_t at = 0; at < games.chosen.size(); ++at) {
    const ChosenGame& chosen = games.chosen[at];
    if (lists_games()) count_game(chosen.batch, chosen.game);
    chosen.batch.for_each_diagnostic(chosen.game, [&](const Diagnostic& diagnostic) {
      if (at > 0) write_up_to(games.ends[at - 1]);
      add_finding({diagnostic, locator, chosen.index_for(diagnostic)});
    });
  }
  write_up_to(games.text.size());
  for (const Diagnostic& diagnostic : window.batch.loose_diagnostics())
    add_finding({diagnostic, locator, std::nullopt});
}

void Report::add(const Window& window) {
  DescribedGames games;
  describe(window, games);
  add(window, games);
}

void Report::add_finding(const Finding& finding) {
  const bool is_error = finding.diagnostic.severity == Severity::error;
  totals_.count(finding.diagnostic);
  const std::uint64_t count =
      is_error ? totals_.errors : ++warnings_by_name_[static_cast<std::size_t>(finding.diagnostic.code)];
  const unsigned limit = is_error ? limits_.errors : limits_.warnings;
  if (limit == 0 || count <= limit) {
    write_finding(finding);
  } else {
    unprinted_.count(finding.diagnostic);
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
    case Format::csv: return make_csv_report({}, settings, console);
    case Format::text: break;
  }
  return make_text_report(detail, settings, console, names_files);
}

PipelineOptions pipeline_of(const Settings& settings) {
  PipelineOptions pipeline{.threads = settings.thread_count(), .columns = settings.columns};
  if (settings.piece_size) pipeline.piece_size = std::clamp<std::size_t>(*settings.piece_size, 1, largest_game / 4);
  return pipeline;
}

std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : tr("%1,%2", grouped(count / 1000), fmt::format("{:03}", count % 1000));
}

std::string counted(std::uint64_t count, const TemplateOf<2>& noun) { return noun(count, grouped(count)).text(); }

}  // namespace pgncheck
