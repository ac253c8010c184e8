#include <fmt/compile.h>
#include <unistd.h>

#include "app/cli/check/inputs.h"
#include "app/cli/commands.h"
#include "app/cli/report/report.h"
#include "app/cli/shell/settings.h"
#include "app/engine/select/select.h"

namespace pgncheck {
namespace {

struct SelectChoices {
  Settings settings;
  SelectOptions options;
  bool quiet = false;
};

// Writes the chosen games to standard output, and their errors and the notes to standard error.
class SelectPrinter final : public SelectListener {
 public:
  SelectPrinter(const Settings& settings, Console& console, Progress& progress)
      : console_(console), progress_(progress), errors_(make_text_report(Detail::diagnostics, settings, console)) {}

  bool is_terminal() const { return is_terminal_; }
  bool found_errors() const { return errors_->totals().errors > 0; }

 private:
  void start_again() override { progress_.start_again(); }
  void output(std::string_view bytes) override { console_.out(is_terminal_ ? for_terminal(bytes) : bytes); }
  void fail(const Message& message) override { console_.trouble(message.text()); }
  void notice(const std::string& name, const Window& window) override { errors_->notice(name, window); }
  void end_window() override { console_.err(std::exchange(notes_, {})); }

  void begin(const std::string& name) override {
    name_ = printable(name);
    errors_->name_document(name);
  }

  void note(const Notice& notice) override {
    fmt::format_to(std::back_inserter(notes_), FMT_COMPILE("{}:{}:{}: note: {}\n"), name_, notice.where.line,
                   notice.where.column, notice.message.text());
  }

  void add_broken(const ChosenGame& chosen, Locator& locator) override {
    end_window();
    chosen.batch.for_each_diagnostic(chosen.game, [&](const Diagnostic& fault) {
      if (fault.severity == Severity::error) errors_->add_finding({fault, locator, chosen.index});
    });
  }

  void note_unknown_byte(const std::string& name, Location where) override {
    warn_of_unknown_bytes(console_, name, where, is_terminal_);
  }

  void finish_output() override { errors_->finish(); }

  Console& console_;
  Progress& progress_;
  std::unique_ptr<Report> errors_;
  bool is_terminal_ = isatty(STDOUT_FILENO) != 0;
  std::string name_;   // printable
  std::string notes_;  // a window's are written at once
};

std::string select_summary(const SelectTotals& totals, const SelectOptions& options) {
  std::string line = tr("Kept %1 of %2", grouped(totals.kept), counted(totals.read, msg::games));
  if (totals.kept_with_errors > 0) line += tr(", %1 with errors", grouped(totals.kept_with_errors));
  const std::string copies = counted(totals.copies, msg::duplicates);
  if (options.duplicates) return line + tr("; %1 written to %2", copies, printable(*options.duplicates));
  return options.unique ? line + tr("; %1 left out", copies) : line;
}

ExitStatus run_select(SelectChoices& choices, const std::vector<std::string>& operands) {
  SelectOptions& options = choices.options;
  if (options.duplicates) options.unique = true;
  Console console;
  Inputs inputs(operands, choices.settings, console, options.duplicates);
  SelectPrinter printer(choices.settings, console, inputs.progress());
  options.makes_utf8 = printer.is_terminal();
  if (const unsigned limit = choices.settings.warning_limit.value_or(0); limit != 0) options.most_notes = limit;
  if (choices.quiet) options.most_notes = 0;

  const SelectTotals totals = select_files(inputs.sources(), options, printer);
  for (const Message& warning : options.selection.warnings()) console.warn(warning.text());
  if (!choices.quiet && totals.notes > options.most_notes)
    console.err(
        tr("%1 left out; --warning-limit 0 prints all.\n", counted(totals.notes - options.most_notes, msg::notes)));
  if (!choices.quiet) console.err(select_summary(totals, options) + ".\n");
  if (!totals.is_whole || console.had_trouble()) return ExitStatus::trouble;
  return printer.found_errors() ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace

Command select_command() {
  const auto choices = std::make_shared<SelectChoices>();
  SelectOptions& chosen = choices->options;
  const Options own = {
      flag("--unique", "Leave out copies, across all files", chosen.unique),
      file_option("--duplicates", "As --unique, and write the copies to FILE", chosen.duplicates),
      flag("-q,--quiet", "Diagnostics only on standard error", choices->quiet),
  };
  return {.name = "select",
          .operands = "[FILE...]",
          .summary = "Write the chosen games, byte for byte",
          .options = selection_options(chosen.selection) + own + reading_options(choices->settings),
          .run = [choices](const std::vector<std::string>& operands) { return run_select(*choices, operands); }};
}

}  // namespace pgncheck
