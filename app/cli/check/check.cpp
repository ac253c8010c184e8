#include "app/cli/check/check.h"

#include "app/cli/check/inputs.h"
#include "app/cli/check/output_options.h"
#include "app/cli/shell/log.h"
#include "app/cli/shell/selection_options.h"

namespace pgncheck {
namespace {

struct CheckChoices {
  Settings settings;
  OutputChoices output;
  Selection selection;
};

// Hands what is read to a report.
class Checker : public FileHandler {
 public:
  Checker(Report& report, Format format, Console& console) : report_(report), format_(format), console_(console) {}

 private:
  class Describer : public WindowHandler {
   public:
    explicit Describer(Report& report) : report_(report) {}

    void prepare(const Window& window) override { report_.describe(window, games_); }
    void emit(const Window& window) override { report_.add(window, games_); }

   private:
    Report& report_;
    DescribedGames games_;
  };

  void prepare(ParseOptions& options) const override { report_.prepare(options); }

  void begin(const Document& document, const std::string& name) override {
    report_.begin_document(name, !document.member.empty());
    if (!document.compression.empty()) report_.mark_compressed();
  }

  std::unique_ptr<WindowHandler> make_window_handler() override { return std::make_unique<Describer>(report_); }

  void notice(const std::string& name, const Window& window) override {
    report_.name_document(name);
    report_.add(window);
  }

  void fail(const Message& message) override { console_.trouble(message.text()); }

  // Data is kept, and may be taken for the whole truth. A report for people shows only tags and faulty text.
  const char* find_unknown_byte(const Window& window) const override {
    const Batch& batch = window.batch;
    if (!report_.lists_games() && batch.diagnostics.empty()) return nullptr;
    const char* const first = first_unknown_byte(window.text, window.covered());
    if (first == nullptr || batch.games.empty() || (report_.lists_games() && format_ != Format::text)) return first;
    for (const Game& game : batch.games) {
      Span shown = batch.diagnostics_of(game).empty() ? Span::at(game.start) : game.span;
      if (shown.empty() && report_.lists_games() && !batch.tags_of(game).empty())
        shown.end = batch.tags_of(game).back().value.end;
      if (const char* const byte = first_unknown_byte(window.text, shown)) return byte;
    }
    return nullptr;
  }

  void note_unknown_byte(const std::string& name, Location where) override {
    warn_of_unknown_bytes(console_, name, where, true);
  }

  Report& report_;
  Format format_;
  Console& console_;
};

ExitStatus run_check(const CheckChoices& choices, const std::vector<std::string>& operands) {
  log_info(tr("threads: %1, %2 scanner", choices.settings.thread_count(), default_marker().name));
  Console console;
  Inputs inputs(operands, choices.settings, console);
  const std::vector<std::string>& paths = inputs.sources().paths;
  const bool names_files = paths.size() > 1 || (!operands.empty() && paths != operands);
  const std::unique_ptr<Report> report = make_chosen_report(choices.output, choices.settings, console, names_files);
  report->narrow_to(choices.selection);
  Checker checker(*report, choices.output.format.value_or(Format::text), console);
  const bool are_whole = read_files(inputs.sources(), checker);
  report->finish();
  for (const Message& warning : choices.selection.warnings()) console.warn(warning.text());
  if (!are_whole || inputs.had_trouble()) return ExitStatus::trouble;
  return report->totals().errors > 0 ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace

Command check_command() {
  const auto choices = std::make_shared<CheckChoices>();
  Settings& settings = choices->settings;
  return {.operands = "[FILE...]",
          .summary = "Check chess PGN files, and count and list each game's captures",
          .options = output_options(choices->output) + selection_options(choices->selection) +
                     checking_options(settings) + diagnostic_options(settings) + input_options(settings) +
                     settings_file_options(settings) + speed_options(settings),
          .run = [choices](const std::vector<std::string>& operands) { return run_check(*choices, operands); }};
}

}  // namespace pgncheck
