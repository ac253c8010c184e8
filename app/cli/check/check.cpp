#include "app/cli/check/check.h"

#include <fmt/format.h>

#include "app/cli/check/file_reader.h"
#include "app/cli/check/output_options.h"
#include "app/cli/shell/files.h"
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
class Checker : public DocumentHandler {
 public:
  Checker(Report& report, Console& console) : report_(report), console_(console) {}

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

  void trouble(const std::string& message) override { console_.trouble(message); }

  Report& report_;
  Console& console_;
};

ExitStatus run_check(const CheckChoices& choices, const std::vector<std::string>& operands) {
  log_info(fmt::format("threads: {}, {} scanner", choices.settings.thread_count(), default_marker().name));
  const FileList files = list_files(operands);
  SettingsFiles settings(choices.settings, files.paths);
  const bool names_files = files.paths.size() > 1 || (!operands.empty() && files.paths != operands);
  Console console;
  const std::unique_ptr<Report> report = make_chosen_report(choices.output, choices.settings, console, names_files);
  report->narrow_to(choices.selection);
  for (const std::string& trouble : files.troubles) console.trouble(trouble);
  Checker checker(*report, console);
  FileReader reader(settings, files.paths, checker, console);
  reader.read(files.paths);
  report->finish();
  for (const std::string& warning : choices.selection.warnings()) console.warn(warning);
  if (reader.had_trouble() || !files.troubles.empty()) return ExitStatus::trouble;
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
