#include "app/cli/write/run.h"

#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/check/inputs.h"
#include "app/cli/report/report.h"

namespace pgncheck {
namespace {

// Prints the new text, and says on standard error what was done to each document and what is still wrong with it.
class Journal : public RewriteListener {
 public:
  Journal(const RewriteChoices& choices, Console& console, bool is_for_terminal)
      : choices_(choices),
        console_(console),
        is_for_terminal_(is_for_terminal),
        report_(make_text_report(Detail::diagnostics, settings_, console)) {}

  void finish() {
    if (unprinted_ > 0)
      console_.err(tr("%1 left out; --warning-limit 0 prints all.\n", counted(unprinted_, msg::notes)));
    report_->finish();
  }

  bool found_faults() const { return found_faults_ || report_->totals().errors > 0; }

 private:
  struct Tally {
    std::uint64_t repairs = 0;
    std::uint64_t repaired_games = 0;
    std::uint64_t faulty_games = 0;
    Totals before;
  };

  void output(std::string_view bytes) override { console_.out(is_for_terminal_ ? for_terminal(bytes) : bytes); }
  void notice(const std::string& name, const Window& window) override { report_->notice(name, window); }
  void fail(const Message& message) override { console_.trouble(message.text()); }

  void begin(const Document& /*document*/, const std::string& name) override {
    name_ = printable(name);
    tally_ = {.before = report_->totals()};
  }

  void add(const Window& window, const Section& section, const std::string& file, Location where) override {
    const std::uint64_t repairs_before = tally_.repairs;
    for (const Notice& notice : section.notices) {
      tally_.repairs += notice.repaired != Code::none ? 1 : 0;
      write(notice);
    }
    tally_.repaired_games += tally_.repairs > repairs_before ? 1 : 0;
    tally_.faulty_games += section.is_faulty ? 1 : 0;
    found_faults_ |= section.is_faulty;
    if (section.game == nullptr) return;

    const Window& read = section.reading ? *section.reading : window;
    const Game& game = section.reading ? read.batch.games.front() : *section.game;
    if (read.batch.diagnostics_of(game).empty()) return;
    report_->name_document(file);
    Locator locator(read.text.line_marks(), section.reading ? read.span.begin : game.span.begin, where, window.unit);
    for (const Diagnostic& each : read.batch.diagnostics_of(game)) report_->add_finding({each, locator, std::nullopt});
  }

  void note_unknown_byte(Location where) override {
    warn_of_unknown_bytes(console_, name_, where, is_for_terminal_ && !choices_.write && !choices_.check);
  }

  void end(bool has_changed) override {
    if (!choices_.quiet && !settings_.one_line) write_tally();
    found_faults_ |= choices_.check && has_changed;
    if (choices_.check && has_changed && !choices_.diff) console_.out(name_ + '\n');
  }

  // Repairs are limited like the warnings that they mend.
  void write(const Notice& notice) {
    if (choices_.quiet && notice.repaired != Code::none) return;
    const unsigned limit = settings_.warning_limit.value_or(settings_.one_line || settings_.error_limit == 0 ? 0 : 10);
    if (++notices_by_name_[static_cast<std::size_t>(notice.repaired)] > limit && limit != 0) {
      ++unprinted_;
      return;
    }
    console_.err(
        fmt::format("{}:{}:{}: note: {}\n", name_, notice.where.line, notice.where.column, notice.message.text()));
  }

  void write_tally() {
    const std::uint64_t errors = report_->totals().errors - tally_.before.errors;
    const std::uint64_t warnings = report_->totals().warnings - tally_.before.warnings;
    std::vector<std::string> parts;
    if (tally_.repairs > 0)
      parts.push_back(
          tr("%1 in %2", counted(tally_.repairs, msg::repairs), counted(tally_.repaired_games, msg::games)));
    if (errors > 0) parts.push_back(counted(errors, msg::errors_remain));
    if (warnings > 0) parts.push_back(counted(warnings, msg::warnings));
    if (tally_.faulty_games > 0 && (choices_.rejects || choices_.lays_out)) {
      const std::string fate = !choices_.rejects ? tr("copied unchanged")
                               : choices_.diff   ? tr("to be set aside in %1", printable(*choices_.rejects))
                                                 : tr("set aside in %1", printable(*choices_.rejects));
      parts.push_back(fmt::format("{} {}", counted(tally_.faulty_games, msg::games), fate));
    }
    if (!parts.empty()) console_.err(fmt::format("{}: {}.\n", name_, fmt::join(parts, ", ")));
  }

  const RewriteChoices& choices_;
  const Settings& settings_ = choices_.settings;
  Console& console_;
  bool is_for_terminal_;
  std::unique_ptr<Report> report_;
  std::string name_;
  Tally tally_;
  bool found_faults_ = false;
  std::array<std::uint64_t, code_count + 1> notices_by_name_{};
  std::uint64_t unprinted_ = 0;
};

Destination destination_of(const RewriteChoices& choices) {
  if (choices.write && (choices.diff || choices.check))
    throw UsageError(tr("choose one of %1 and %2", "--write", choices.diff ? "--diff" : "--check"));
  if (choices.output && (choices.write || choices.diff || choices.check))
    throw UsageError(tr("choose one of %1 and %2", "-o",
                        choices.write  ? "--write"
                        : choices.diff ? "--diff"
                                       : "--check"));
  if (choices.write) return Destination::in_place;
  if (choices.diff) return Destination::diff;
  return choices.check ? Destination::nowhere : Destination::one_text;
}

}  // namespace

Options rewrite_options(RewriteChoices& choices) {
  const Options own = {
      output_option(choices.output),
      flag("--write", "Replace each file, instead of writing to standard output", choices.write),
      flag("--diff", "Print the changes as a unified diff, for patch -p0", choices.diff),
      flag("-q,--quiet", "Diagnostics only on standard error", choices.quiet),
  };
  return own + reading_options(choices.settings);
}

ExitStatus run_rewrite(const RewriteChoices& choices, const std::vector<std::string>& operands,
                       const RewriterFactory& make_rewriter) {
  const Destination destination = destination_of(choices);
  if (choices.write && (operands.empty() || std::ranges::count(operands, "-") > 0))
    throw UsageError(tr("--write needs a file, and cannot replace standard input"));
  Console console;
  Inputs inputs(operands, choices.settings, console, choices.rejects, destination != Destination::one_text,
                choices.output);
  if (choices.asks) inputs.progress().hide();
  const bool is_shown = isatty(STDOUT_FILENO) != 0 && !choices.output;
  Journal journal(choices, console, is_shown);
  const RewriteOptions options{.make_rewriter = make_rewriter,
                               .destination = destination,
                               .makes_utf8 = choices.lays_out || (is_shown && destination == Destination::one_text),
                               .copies_foreign_text = !is_shown,
                               .rejects = choices.rejects,
                               .output = choices.output};
  bool is_done = false;
  try {
    is_done = rewrite_files(inputs.sources(), options, journal);
  } catch (const Failure& failure) {
    console.trouble(failure.message().text());
  }
  journal.finish();
  if (!is_done || console.had_trouble()) return ExitStatus::trouble;
  return journal.found_faults() ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace pgncheck
