#include "app/cli/report/report.h"

#include <fmt/format.h>

namespace pgncheck {

Report::Report(const Settings& settings, Detail detail, Console& console, Limits unless_chosen)
    : settings_(settings),
      detail_(detail),
      console_(console),
      limits_{settings.error_limit.value_or(unless_chosen.errors),
              settings.warning_limit.value_or(settings.error_limit == 0 ? 0 : unless_chosen.warnings)} {}

void Report::begin(const Document& document, const std::string& name) {
  ++totals_.files;
  name_document(name);
  begin_document(document);
}

void Report::prepare(ParseOptions& options) const {
  options.keep_lists = lists_games();
  options.packs_floods = true;
  if (detail_ == Detail::statistics) Statistics::prepare(options);
  selection_->prepare(options);
}

// One thread's view of what a window's games look like in the report.
class Report::Describer : public WindowHandler {
 public:
  explicit Describer(Report& report) : report_(report) {}

  void prepare(const Window& window) override {
    text_.clear();
    ends_.clear();
    chosen_.clear();
    totals_ = window.batch.totals;
    if (report_.selection_->takes_all() && !report_.lists_games() && !sums_captures_ &&
        window.batch.diagnostics.empty())
      return;
    chosen_ = chosen_games(window, *report_.selection_);
    totals_ = {};
    statistics_ = {};
    Locator locator = window.locator();
    for (const auto& [batch, game, index] : chosen_) {
      totals_ += game;
      if (report_.lists_games()) report_.describe_game(window, game, index, locator, text_);
      if (sums_captures_) statistics_.add(batch, game);
      ends_.push_back(text_.size());
    }
  }

  // A game's diagnostics come before the game.
  void emit(const Window& window) override {
    report_.totals_.read += totals_;
    if (sums_captures_) report_.statistics_ += statistics_;
    Locator locator = window.locator();
    std::size_t written = 0;
    const auto write_up_to = [&](std::size_t end) {
      if (end > written) report_.write_games(text_.text().substr(written, end - written));
      written = end;
    };
    for (std::size_t at = 0; at < chosen_.size(); ++at) {
      const ChosenGame& chosen = chosen_[at];
      if (report_.lists_games()) report_.count_game(chosen.batch, chosen.game);
      chosen.batch.for_each_diagnostic(chosen.game, [&](const Diagnostic& diagnostic) {
        if (at > 0) write_up_to(ends_[at - 1]);
        report_.add_finding({diagnostic, locator, chosen.index_for(diagnostic)});
      });
    }
    write_up_to(text_.size());
    for (const Diagnostic& diagnostic : window.batch.loose_diagnostics())
      report_.add_finding({diagnostic, locator, std::nullopt});
  }

 private:
  Report& report_;
  const bool sums_captures_ = report_.detail_ == Detail::statistics;
  Buffer text_;
  std::vector<ChosenGame> chosen_;  // none if the totals are all that is needed
  std::vector<std::size_t> ends_;   // of each one's text
  File totals_;
  Statistics statistics_;
};

std::unique_ptr<WindowHandler> Report::make_window_handler() { return std::make_unique<Describer>(*this); }

void Report::add(const Window& window) {
  Describer describer(*this);
  describer.prepare(window);
  describer.emit(window);
}

void Report::notice(const std::string& name, const Window& window) {
  name_document(name);
  add(window);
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

// Data is kept, and may be taken for the whole truth. A report for people shows only tags and faulty text.
const char* Report::find_unknown_byte(const Window& window) const {
  const Batch& batch = window.batch;
  if (!lists_games() && batch.diagnostics.empty()) return nullptr;
  const char* const first = first_unknown_byte(window.text, window.covered());
  if (first == nullptr || batch.games.empty() || holds_games_as_data()) return first;
  for (const Game& game : batch.games) {
    Span shown = batch.diagnostics_of(game).empty() ? Span::at(game.start) : game.span;
    if (shown.empty() && lists_games() && !batch.tags_of(game).empty())
      shown.end = batch.tags_of(game).back().value.end;
    if (const char* const byte = first_unknown_byte(window.text, shown)) return byte;
  }
  return nullptr;
}

void Report::note_unknown_byte(const std::string& name, Location where) {
  warn_of_unknown_bytes(console_, name, where, true);
}

void warn_of_unknown_bytes(Console& console, const std::string& name, Location where, bool are_shown) {
  // It has no name, so it must not look like a diagnostic to an editor or a script.
  console.warn(
      tr("%1, line %2: bytes that are not UTF-8 are %3{passed on unchanged|shown as Windows-1252}; name this "
         "file's encoding with --encoding, as in '--encoding windows-1252'",
         printable(name), where.line, are_shown));
}

std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : tr("%1,%2", grouped(count / 1000), fmt::format("{:03}", count % 1000));
}

std::string counted(std::uint64_t count, const TemplateOf<2>& noun) { return noun(count, grouped(count)).text(); }

}  // namespace pgncheck
