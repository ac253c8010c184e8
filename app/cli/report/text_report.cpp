#include <fmt/format.h>
#include <unistd.h>

#include <map>

#include "app/cli/report/report.h"
#include "app/cli/report/text.h"
#include "diagnostics/render.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

class TextReport : public Report {
 public:
  TextReport(Detail detail, const Settings& settings, Console& console, bool names_files)
      : Report(settings, detail, console, settings.one_line ? Limits{} : Limits{100, 10}),
        names_files_(names_files),
        colors_games_(settings.colors(STDOUT_FILENO)),
        style_{.color = settings.colors(STDERR_FILENO), .one_line = settings.one_line} {}

 private:
  static constexpr std::size_t longest_list = 1000;

  void name_document(const std::string& name) override { file_ = printable(name); }

  bool holds_games_as_data() const override { return false; }

  void begin_document(const Document& document) override {
    if (lists_games() && (names_files_ || !document.member.empty()))
      console().out(fmt::format("{}{}:\n", totals().files > 1 ? "\n" : "", file_));
  }

  void describe_game(const Window& window, const Game& game, std::uint64_t index, Locator& /*locator*/,
                     Buffer& out) const override {
    append_game_text(out, window.batch, game, index, colors_games_);
  }

  void count_game(const Batch& /*batch*/, const Game& game) override {
    ++games_by_captures_[game.captures.count];
    if (captures_.size() > longest_list) return;
    captures_.push_back(game.captures.count);
    winners_.push_back(tr("%1{white|black|draw|none}", winner_of(game.outcome)));
  }

  void write_finding(const Finding& finding) override {
    std::string text;
    render(text, finding.diagnostic, file_, finding.locator, style_);
    console().err(text);
  }

  void write_end() override {
    const File& read = totals().read;
    if (detail() == Detail::summary || detail() == Detail::statistics) {
      console().out(tr("Games: %1\nPlies: %2\nTotal captures: %3\nWinners: %4\n", read.games, read.plies, read.captures,
                       winner_tally()));
      if (detail() == Detail::statistics) console().out(statistics_text(statistics(), colors_games_));
    } else if (lists_games() && read.games > 0) {
      const bool are_few = read.games <= longest_list;
      console().out(tr("\nCaptures per game: %1\nTotal captures: %2\nWinners: %3\n",
                       are_few ? fmt::format("[{}]", fmt::join(captures_, ", ")) : capture_tally(), read.captures,
                       are_few ? fmt::format("[{}]", fmt::join(winners_, ", ")) : winner_tally()));
    }
    console().err(closing_lines());
  }

  std::string winner_tally() const {
    const auto& winners = totals().read.winners;
    return tr("white %1, black %2, draw %3, none %4", winners[0], winners[1], winners[2], winners[3]);
  }

  std::string capture_tally() const {
    std::vector<std::string> parts;
    for (const auto& [captures, games] : games_by_captures_)
      parts.push_back(
          tr("%1 in %2", captures, parts.empty() ? msg::games(games, games).text() : std::to_string(games)));
    return fmt::format("{}", fmt::join(parts, ", "));
  }

  static std::string errors_and_warnings(std::uint64_t errors, std::uint64_t warnings) {
    if (errors > 0 && warnings > 0)
      return msg::both(counted(errors, msg::errors), counted(warnings, msg::warnings)).text();
    return errors > 0 ? counted(errors, msg::errors) : counted(warnings, msg::warnings);
  }

  // Editors take every line of --short for a diagnostic, so it has no closing count.
  std::string closing_lines() const {
    const Totals& all = totals();
    std::string lines;
    if (unprinted().errors + unprinted().warnings > 0) {
      lines = tr("%1 left out; %2 prints all.\n", errors_and_warnings(unprinted().errors, unprinted().warnings),
                 unprinted().errors > 0 ? "--error-limit 0" : "--warning-limit 0");
    }
    if (all.errors + all.warnings > 0 && !settings().one_line && detail() != Detail::diagnostics)
      lines += tr("%1 found.\n", errors_and_warnings(all.errors, all.warnings));
    return lines;
  }

  bool names_files_;
  bool colors_games_;
  RenderStyle style_;
  std::string file_;
  std::vector<std::uint32_t> captures_;
  std::vector<std::string> winners_;
  std::map<std::uint32_t, std::uint64_t> games_by_captures_;
};

}  // namespace

std::unique_ptr<Report> make_text_report(Detail detail, const Settings& settings, Console& console, bool names_files) {
  return std::make_unique<TextReport>(detail, settings, console, names_files);
}

}  // namespace pgncheck
