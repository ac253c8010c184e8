#include "app/cli/repl/session.h"

#include <fmt/format.h>

#include "diagnostics/catalogue.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck::repl {

void Session::take(std::string_view lines, Origin origin) {
  bool is_pasting = false;
  while (!lines.empty() && !has_ended_) {
    const std::string_view line = lines.substr(0, std::min(lines.find('\n'), lines.size() - 1) + 1);
    lines.remove_prefix(line.size());
    if (is_command(line, origin)) {
      if (std::exchange(is_pasting, false)) check_paste();
      run_command(line);
    } else if (entry_.empty() && trimmed(line).empty()) {
      continue;
    } else if (origin == Origin::typed) {
      add_typed(line);
    } else if (origin == Origin::piped) {
      add_piped(line);
    } else {
      entry_ += line;
      is_pasting = true;
    }
  }
  if (is_pasting) check_paste();
  console_.flush();
}

// A line of a comment may start with a colon too.
bool Session::is_command(std::string_view line, Origin origin) const {
  const std::size_t first = line.find_first_not_of(" \t");
  if (first == std::string_view::npos || line[first] != ':') return false;
  if (origin != Origin::typed && !is_letter(line[first + 1])) return false;
  return (origin != Origin::pasted && names_verb(line)) || !state_of(entry_).is_in_comment;
}

void Session::add_typed(std::string_view line) {
  EntryState now = state_of(entry_ + std::string(line));
  if (now.is_mere_prose()) {
    report(window_of(entry_ + std::string(line)), Detail::diagnostics);
    return say(tr("That line is not kept. Try 1. e4 d5 2. exd5 1-0, or :help."));
  }
  // Under -Werror a fault of the export format belongs to no one line.
  const std::vector<Diagnostic>& found = now.window.batch.diagnostics;
  const bool is_refused = std::any_of(found.begin(), found.end(), [&](const Diagnostic& each) {
    return each.severity == Severity::error && entry(each.code).nature != Nature::pedantic &&
           !is_known(each, now.window);
  });
  if (is_refused && !(entry_.empty() && now.is_finished())) {
    editor::erase_diagnostics(now.window.batch, [&](const Diagnostic& each) { return is_known(each, now.window); });
    report(now.window, Detail::diagnostics);
    const bool blames_earlier_line = std::any_of(found.begin(), found.end(), [&](const Diagnostic& each) {
      return !each.repairs.empty() && each.fixes.front().span.begin < now.window.text.begin() + entry_.size();
    });
    return say(blames_earlier_line
                   ? tr("That line is not kept. The slip may be in an earlier one; :undo takes the last back.")
                   : tr("That line is not kept; type it again."));
  }
  entry_ += line;
  if (now.is_finished()) return conclude();
  keep(now);
  if (now.has_result && !now.open.empty())
    say(tr("A '%1' is still open. Close it, or type :end to check the game as it is.", now.open.back()));
}

// A paste that ends in a result is all there is, so a bracket that is still open was lost.
void Session::check_paste() {
  EntryState now = state_of(entry_);
  if (now.has_result || now.is_mere_prose()) return conclude();
  keep(now);
}

void Session::add_piped(std::string_view line) {
  constexpr std::size_t long_entry = std::size_t{32} * 1024;
  entry_ += line;
  if (entry_.size() < next_look_) return;
  // To parse a long entry again for each line would take quadratic time.
  next_look_ = entry_.size() < long_entry ? 0 : entry_.size() + entry_.size() / 4;
  if (editor::last_game_has_result(parse(Text(entry_), choices_.settings.parse)) && state_of(entry_).is_finished())
    conclude();
}

// Shows what is new about an unfinished entry. In JSON, warnings wait for the verdict.
void Session::keep(EntryState& now) {
  Batch& batch = now.window.batch;
  std::set<Fingerprint> all = fingerprints(now.window);
  editor::erase_diagnostics(batch, [&](const Diagnostic& each) {
    return is_known(each, now.window) || (choices_.format == Format::json && each.severity != Severity::error);
  });
  known_ = std::move(all);
  if (!batch.diagnostics.empty()) report(now.window, Detail::diagnostics);
}

void Session::conclude(const std::string& name) {
  last_ = std::move(entry_);
  drop_entry();
  if (report(window_of(last_), Detail::games, name) > 0) status_ = ExitStatus::faulty;
}

void Session::drop_entry() {
  entry_.clear();
  known_.clear();
  next_look_ = 0;
}

void Session::end() {
  has_ended_ = true;
  if (entry_.empty()) return;
  // What follows the last game of a text belongs to that game.
  if (!state_of(entry_).has_game) entry_.insert(0, last_);
  conclude();
}

std::uint64_t Session::report(const Window& window, Detail detail, const std::string& name) {
  // Every JSON object has the same keys.
  const std::unique_ptr<Report> made = choices_.format == Format::json
                                           ? make_json_report(Format::json, Detail::games, choices_.settings, console_)
                                           : make_text_report(detail, choices_.settings, console_);
  made->begin({}, name);
  made->add(window);
  made->finish();
  return made->totals().errors;
}

std::string Session::prompt() const {
  if (entry_.empty()) return "pgn> ";
  const EntryState now = state_of(entry_);
  const std::string open = now.open.size() > 8 ? "..." + now.open.substr(now.open.size() - 5) : now.open;
  if (now.is_in_comment) return open + tr("comment> ");
  return open + tr("%1{White|Black} %2> ", now.next.side(), now.next.number());
}

void Session::say(std::string_view words) { console_.err(std::string(words) + "\n"); }

Window Session::window_of(std::string_view text) const {
  return whole_window(text, choices_.settings.parse, choices_.settings.columns);
}

EntryState Session::state_of(std::string_view text) const {
  return editor::entry_state_of(text, choices_.settings.parse, choices_.settings.columns);
}

std::set<Session::Fingerprint> Session::fingerprints(const Window& window) {
  std::set<Fingerprint> all;
  for (const Diagnostic& each : window.batch.diagnostics) all.emplace(each.code, each.span.begin - window.text.begin());
  return all;
}

bool Session::is_known(const Diagnostic& diagnostic, const Window& window) const {
  return known_.contains({diagnostic.code, diagnostic.span.begin - window.text.begin()});
}

}  // namespace pgncheck::repl
