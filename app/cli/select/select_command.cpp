#include <fmt/compile.h>
#include <unistd.h>

#include "app/cli/check/inputs.h"
#include "app/cli/commands.h"
#include "app/cli/report/report.h"
#include "app/cli/shell/settings.h"
#include "app/engine/select/messages.h"
#include "app/engine/select/select.h"
#include "app/engine/tabulate/players.h"

namespace pgncheck {
namespace {

struct SelectChoices {
  Settings settings;
  SelectOptions options;
  bool quiet = false;
  bool lists_players = false;
  bool has_byte_order_mark = false;
};

// Writes the chosen games to standard output, and their errors and the notes to standard error.
class SelectPrinter final : public SelectListener {
 public:
  SelectPrinter(const Settings& settings, Console& console, Progress& progress, bool shows_text)
      : console_(console),
        progress_(progress),
        errors_(make_text_report(Detail::diagnostics, settings, console)),
        shows_text_(shows_text) {}

  void finish_output() override { errors_->finish(); }
  bool found_errors() const { return errors_->totals().errors > 0; }

 private:
  void start_again() override { progress_.start_again(); }
  void output(std::string_view bytes) override { console_.out(shows_text_ ? for_terminal(bytes) : bytes); }
  void fail(const Message& message) override { console_.trouble(message.text()); }
  void notice(const std::string& name, const Window& window) override { errors_->notice(name, window); }
  void end_window() override { console_.err(std::exchange(notes_, {})); }

  void begin(const std::string& name) override { errors_->name_document(name); }

  void note(const std::string& name, const Notice& notice) override {
    fmt::format_to(std::back_inserter(notes_), FMT_COMPILE("{}:{}:{}: note: {}\n"), printable(name), notice.where.line,
                   notice.where.column, notice.message.text());
  }

  void add_broken(const ChosenGame& chosen, Locator& locator) override {
    end_window();
    chosen.batch.for_each_diagnostic(chosen.game, [&](const Diagnostic& fault) {
      if (fault.severity == Severity::error) errors_->add_finding({fault, locator, chosen.index});
    });
  }

  void note_unknown_byte(const std::string& name, Location where) override {
    warn_of_unknown_bytes(console_, name, where, shows_text_);
  }

  void advance(SelectStage stage, std::uint64_t done, std::uint64_t games) override {
    constexpr std::string_view stages[] = {translatable("compared %1 of %2"), translatable("merged %1 of %2"),
                                           translatable("sorted %1 of %2"), translatable("wrote %1 of %2")};
    progress_.show_stage(stages[static_cast<int>(stage)], done, games);
  }

  Console& console_;
  Progress& progress_;
  std::unique_ptr<Report> errors_;
  bool shows_text_;
  std::string notes_;  // a window's are written at once
};

std::string select_summary(const SelectTotals& totals, const SelectOptions& options) {
  std::string line = tr("Kept %1 of %2", grouped(totals.kept), counted(totals.read, msg::games));
  if (totals.kept_with_errors > 0) line += tr(", %1 with errors", grouped(totals.kept_with_errors));
  if (!options.split.is_empty()) line += tr(" in %1", counted(totals.files, msg::split_files));
  const std::string copies = counted(totals.copies, options.fold ? msg::games : msg::duplicates);
  if (options.merge || options.fold) line += tr("; %1 merged into others", copies);
  if (totals.tag_choices > 0) line += "; " + counted(totals.tag_choices, msg::tag_values_replaced);
  if (options.duplicates) return line + tr("; %1 written to %2", copies, printable(*options.duplicates));
  return options.unique && !options.merge && !options.fold ? line + tr("; %1 left out", copies) : line;
}

ExitStatus list_players(const SelectChoices& choices, const std::vector<std::string>& operands) {
  const SelectOptions& options = choices.options;
  if (options.unique || options.merge || options.fold || options.duplicates || options.output ||
      !options.order.is_empty() || !options.split.is_empty())
    throw UsageError(
        tr("--players writes a table to standard output, so it takes no option that arranges or writes games"));
  Console console;
  Inputs inputs(operands, choices.settings, console);
  SelectPrinter printer(choices.settings, console, inputs.progress(), true);
  PlayerList players(options.selection, printer);
  const bool is_whole = read_files(inputs.sources(), players);
  console.out(choices.has_byte_order_mark ? utf8_byte_order_mark : "");
  console.out(players.table());
  printer.finish_output();
  for (const Message& warning : options.warnings()) console.warn(warning.text());
  if (!is_whole || console.had_trouble()) return ExitStatus::trouble;
  return printer.found_errors() ? ExitStatus::faulty : ExitStatus::sound;
}

ExitStatus run_select(SelectChoices& choices, const std::vector<std::string>& operands) {
  SelectOptions& options = choices.options;
  if (choices.lists_players) return list_players(choices, operands);
  if (choices.has_byte_order_mark) throw UsageError(tr("%1 goes only with %2", "--bom", "--players"));
  if (options.overwrite && options.split.is_empty())
    throw UsageError(tr("%1 goes only with %2", "--overwrite", "--split"));
  Console console;
  Inputs inputs(operands, choices.settings, console, options.duplicates, false, options.output);
  if (console.had_trouble() && !options.split.is_empty()) throw UsageError(msg::split_incomplete());
  options.makes_utf8 = isatty(STDOUT_FILENO) != 0 && !options.output && options.split.is_empty();
  SelectPrinter printer(choices.settings, console, inputs.progress(), options.makes_utf8);
  if (const unsigned limit = choices.settings.warning_limit.value_or(0); limit != 0) options.most_notes = limit;
  if (choices.quiet) options.most_notes = 0;

  SelectTotals totals;
  std::optional<Message> failure;
  try {
    totals = select_files(inputs.sources(), options, printer);
  } catch (const Failure& error) {
    failure = error.message();
  }
  // They may show the slip that led to the failure.
  for (const Message& warning : options.warnings()) console.warn(warning.text());
  if (failure) throw UsageError(*failure);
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
      flag("--merge", "Make one game of its copies, with the notes and tags of each", chosen.merge),
      flag("--fold", "Make one game with variations of all that start from one position", chosen.fold),
      query_option("--sort", "LIST", "Sort by these tags and counts, as in Date,-WhiteElo; a minus descends",
                   [&](std::string_view list) { chosen.order.add(list); }),
      query_option("--split", "PATTERN",
                   "Write a file for each value, as in 'out/{Event}.pgn', '{Date:4}.pgn' or '{part:1000}.pgn'",
                   [&](std::string_view pattern) { chosen.split.read(pattern); }),
      flag("--overwrite", "Let --split replace files", chosen.overwrite),
      output_option(chosen.output),
      flag("--players", "List the players and their likely variants, as CSV for 'fmt --rename-players'",
           choices->lists_players),
      flag("--bom", "Start CSV with a byte order mark, by which Excel knows UTF-8", choices->has_byte_order_mark),
      flag("-q,--quiet", "Diagnostics only on standard error", choices->quiet),
  };
  return {.name = "select",
          .operands = "[FILE...]",
          .summary = "Write the chosen games, byte for byte; merge, sort or split them",
          .options = selection_options(chosen.selection) + own + reading_options(choices->settings),
          .run = [choices](const std::vector<std::string>& operands) { return run_select(*choices, operands); }};
}

}  // namespace pgncheck
