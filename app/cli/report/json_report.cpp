#include <utility>

#include "app/cli/report/report.h"
#include "app/engine/files/spool.h"
#include "app/engine/tabulate/game_json.h"
#include "app/engine/tabulate/json_values.h"
#include "app/engine/tabulate/moves_json.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

// One object. Games are written as they come, so the diagnostics wait.
class JsonReport : public Report {
 public:
  JsonReport(Detail detail, const Settings& settings, Console& console) : Report(settings, detail, console, {}) {
    console.out(lists_games() ? "{\"schema\":1,\n\"games\":[" : "{\"schema\":1,\n");
  }

 private:
  void name_document(const std::string& name) override {
    file_ = to_utf8(name);
    game_start_ = ",\n{\"file\":" + json_string(name) + ",";
  }

  void describe_game(const Window& window, const Game& game, std::uint64_t index, Locator& locator,
                     Buffer& out) const override {
    append_game_json(out << game_start_, window.batch, game, index, locator);
    if (detail() == Detail::moves) add_moves_json(out, window, game, locator);
  }

  void write_games(std::string_view described) override {
    console().out(described.substr(std::exchange(has_games_, true) ? 0 : 1));
  }

  void write_finding(const Finding& finding) override {
    diagnostics_.add(std::exchange(has_diagnostics_, true) ? ",\n" : "\n");
    diagnostics_.add(json_text(diagnostic_json(finding, file_)));
  }

  void write_end() override {
    console().out(lists_games() ? "],\n\"diagnostics\":[" : "\"diagnostics\":[");
    diagnostics_.write_to([&](std::string_view text) { console().out(text); });
    console().out("],\n");
    if (detail() == Detail::statistics) console().out("\"stats\":" + json_text(statistics_json(statistics())) + ",\n");
    console().out("\"summary\":" + json_text(summary_json(totals())) + "}\n");
  }

  std::string file_;
  std::string game_start_;
  Spool diagnostics_;
  bool has_games_ = false;
  bool has_diagnostics_ = false;
};

class JsonLinesReport : public Report {
 public:
  JsonLinesReport(Detail detail, const Settings& settings, Console& console) : Report(settings, detail, console, {}) {}

 private:
  void name_document(const std::string& name) override {
    file_ = to_utf8(name);
    game_start_ = R"({"type":"game","file":)" + json_string(name) + ",";
  }

  void describe_game(const Window& window, const Game& game, std::uint64_t index, Locator& locator,
                     Buffer& out) const override {
    append_game_json(out << game_start_, window.batch, game, index, locator);
    if (detail() == Detail::moves) add_moves_json(out, window, game, locator);
    out << "\n";
  }

  void write_finding(const Finding& finding) override { write_line("diagnostic", diagnostic_json(finding, file_)); }

  void write_end() override {
    if (detail() == Detail::statistics) write_line("stats", statistics_json(statistics()));
    if (detail() != Detail::diagnostics) write_line("summary", summary_json(totals()));
  }

  void write_line(const std::string& type, const Json& object) {
    console().out(R"({"type":")" + type + "\"," + json_text(object).substr(1) + "\n");
  }

  std::string file_;
  std::string game_start_;
};

}  // namespace

std::unique_ptr<Report> make_json_report(Format format, Detail detail, const Settings& settings, Console& console) {
  if (format == Format::jsonl) return std::make_unique<JsonLinesReport>(detail, settings, console);
  return std::make_unique<JsonReport>(detail, settings, console);
}

}  // namespace pgncheck
