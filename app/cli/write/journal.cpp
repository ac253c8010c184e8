#include "app/cli/write/journal.h"

#include <fmt/format.h>

#include "app/cli/check/inputs.h"

namespace pgncheck {

Journal::Journal(const RewriteChoices& choices, Console& console, bool is_for_terminal)
    : choices_(choices),
      console_(console),
      is_for_terminal_(is_for_terminal),
      report_(make_report(Format::text, Detail::diagnostics, settings_, console)) {}

void Journal::begin(const Document& /*document*/, const std::string& name) {
  name_ = printable(name);
  tally_ = {.before = report_->totals()};
}

void Journal::add(const Window& window, const Section& section, const std::string& file, Location where) {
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

void Journal::notice(const std::string& name, const Window& window) {
  report_->name_document(name);
  report_->add(window);
}

void Journal::note_unknown_byte(Location where) {
  warn_of_unknown_bytes(console_, name_, where, is_for_terminal_ && !choices_.write && !choices_.check);
}

// Repairs are limited like the warnings that they mend.
void Journal::write(const Notice& notice) {
  if (choices_.quiet && notice.repaired != Code::none) return;
  const unsigned limit = settings_.warning_limit.value_or(settings_.one_line || settings_.error_limit == 0 ? 0 : 10);
  if (++notices_by_name_[static_cast<std::size_t>(notice.repaired)] > limit && limit != 0) {
    ++unprinted_;
    return;
  }
  console_.err(
      fmt::format("{}:{}:{}: note: {}\n", name_, notice.where.line, notice.where.column, notice.message.text()));
}

void Journal::end(bool has_changed) {
  if (!choices_.quiet && !settings_.one_line) write_tally();
  found_faults_ |= choices_.check && has_changed;
  if (choices_.check && has_changed && !choices_.diff) console_.out(name_ + '\n');
}

void Journal::write_tally() {
  const std::uint64_t errors = report_->totals().errors - tally_.before.errors;
  const std::uint64_t warnings = report_->totals().warnings - tally_.before.warnings;
  std::vector<std::string> parts;
  if (tally_.repairs > 0)
    parts.push_back(tr("%1 in %2", counted(tally_.repairs, msg::repairs), counted(tally_.repaired_games, msg::games)));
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

void Journal::finish() {
  if (unprinted_ > 0) console_.err(tr("%1 left out; --warning-limit 0 prints all.\n", counted(unprinted_, msg::notes)));
  report_->finish();
}

}  // namespace pgncheck
