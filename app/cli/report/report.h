#pragma once

#include <array>
#include <memory>

#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "app/engine/files/reader.h"
#include "app/engine/tabulate/buffer.h"
#include "app/engine/tabulate/chosen.h"
#include "app/engine/tabulate/rows.h"
#include "app/engine/tabulate/statistics.h"
#include "app/engine/tabulate/totals.h"
#include "diagnostics/messages.h"

namespace pgncheck {

enum class Format : std::uint8_t { text, json, jsonl, sarif, github, csv };

enum class Detail : std::uint8_t {
  moves,  // the games, each with its tree
  games,
  summary,      // totals and diagnostics
  statistics,   // those, and sums over the captures
  diagnostics,  // nothing else
};

struct CsvOptions {
  Rows rows = Rows::games;
  std::optional<std::vector<std::string>> tags;
  bool has_byte_order_mark = false;
};

// Takes the windows of documents, counts what they hold, and writes it out in one format.
class Report : public FileHandler {
 public:
  // Only these games, and their diagnostics, are reported and counted.
  void narrow_to(const Selection& selection) { selection_ = &selection; }

  void begin(const Document& document, const std::string& name) override;
  // What follows is about `name`, which does not count as a file that was read.
  virtual void name_document(const std::string& name) = 0;
  void notice(const std::string& name, const Window& window) override;
  void add(const Window& window);
  void add_finding(const Finding& finding);
  void finish();

  bool lists_games() const { return detail_ <= Detail::games; }
  const Totals& totals() const { return totals_; }

 protected:
  struct Limits {
    unsigned errors = 0;  // 0 is no limit
    unsigned warnings = 0;
  };

  Report(const Settings& settings, Detail detail, Console& console, Limits unless_chosen);

  virtual bool holds_games_as_data() const { return lists_games(); }
  virtual void begin_document(const Document& /*document*/) {}
  // May run on several threads at once.
  virtual void describe_game(const Window& /*window*/, const Game& /*game*/, std::uint64_t /*index*/,
                             Locator& /*locator*/, Buffer& /*out*/) const {}
  virtual void write_games(std::string_view described) { console_.out(described); }
  virtual void count_game(const Batch& /*batch*/, const Game& /*game*/) {}
  virtual void write_finding(const Finding& finding) = 0;
  virtual void write_end() = 0;

  // For one that hands its diagnostics to another.
  void lift_limits() { limits_ = {}; }

  const Totals& unprinted() const { return unprinted_; }
  const Statistics& statistics() const { return statistics_; }
  const Settings& settings() const { return settings_; }
  Detail detail() const { return detail_; }
  Console& console() const { return console_; }

 private:
  class Describer;

  void prepare(ParseOptions& options) const override;
  std::unique_ptr<WindowHandler> make_window_handler() override;
  const char* find_unknown_byte(const Window& window) const override;
  void note_unknown_byte(const std::string& name, Location where) override;
  void fail(const Message& message) override { console_.trouble(message.text()); }

  const Settings& settings_;
  Detail detail_;
  Console& console_;
  Limits limits_;
  Selection every_game_;
  const Selection* selection_ = &every_game_;
  Totals totals_;
  Totals unprinted_;  // the diagnostics past the limits
  Statistics statistics_;
  std::array<std::uint64_t, code_count> warnings_by_name_{};
};

// `names_files` adds a heading for each document.
std::unique_ptr<Report> make_text_report(Detail detail, const Settings& settings, Console& console,
                                         bool names_files = false);
// `format` is json or jsonl.
std::unique_ptr<Report> make_json_report(Format format, Detail detail, const Settings& settings, Console& console);
std::unique_ptr<Report> make_sarif_report(const Settings& settings, Console& console);
std::unique_ptr<Report> make_csv_report(const CsvOptions& options, const Settings& settings, Console& console);
std::unique_ptr<Report> make_github_report(const Settings& settings, Console& console);

// The one warning for a file with bytes of unknown encoding, which are `shown` as Windows-1252 or else passed on.
void warn_of_unknown_bytes(Console& console, const std::string& name, Location where, bool are_shown);

// "1,024", or "1.024" in Spanish
std::string grouped(std::uint64_t count);
// "1 game", "1,024 games"
std::string counted(std::uint64_t count, const TemplateOf<2>& noun);

}  // namespace pgncheck
