#include "app/cli/select/selector.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/check/inputs.h"

namespace pgncheck {

class Selector::Chooser : public WindowHandler {
 public:
  explicit Chooser(Selector& selector) : selector_(selector) {}

  // The texts of the sections keep their memory from one window to the next.
  void prepare(const Window& window) override {
    count_ = 0;
    if (window.is_passed_over) return;
    Locator locator = window.locator();
    std::uint64_t index = window.games_before;
    for (const Game& game : window.batch.games) {
      if (!selector_.choices_.selection.takes(window.batch, game, ++index)) continue;
      if (count_ == games_.size()) games_.emplace_back();
      Chosen& chosen = games_[count_++];
      chosen.index = index;
      chosen.section.source = {&game == window.batch.games.data() ? window.stretch.begin : game.span.begin,
                               game.span.end};
      chosen.section.game = &game;
      chosen.section.origin = locator.locate(game.start);
      chosen.section.text = chosen.section.source.text();
      chosen.section.is_faulty = !game.valid;
    }
  }

  void emit(const Window& window) override { selector_.deliver(window, std::span(games_).first(count_)); }

 private:
  Selector& selector_;
  std::vector<Chosen> games_;
  std::size_t count_ = 0;
};

Selector::Selector(const SelectChoices& choices, const Sources& sources, const CopySearch* search, SetAside* duplicates,
                   Console& console)
    : choices_(choices),
      sources_(sources),
      search_(search),
      duplicates_(duplicates),
      console_(console),
      is_terminal_(isatty(STDOUT_FILENO) != 0),
      errors_(make_report(Format::text, Detail::diagnostics, choices.settings, console)) {}

void Selector::begin(const Document& document, const std::string& name) {
  document_ = &document;
  name_ = printable(name);
  if (search_ != nullptr && documents_ == search_->documents().size()) throw changed_input(name_);
  errors_->name_document(name);
  if (!document.not_text.empty()) return;
  if (!printed_)
    printed_.emplace(sources_.options_of(sources_.paths.front()).parse.reading,
                     is_terminal_ ? "" : joined_encoding(sources_, document));
  printed_->begin_document(document);
  if (duplicates_ != nullptr) duplicates_->begin_document(document);
}

const char* Selector::find_unknown_byte(const Window& window) const {
  return is_terminal_ || is_joined(sources_, *document_) ? first_unknown_byte(window.text, window.covered()) : nullptr;
}

void Selector::note_unknown_byte(const std::string& name, Location where) {
  warn_of_unknown_bytes(console_, name, where, is_terminal_);
}

std::unique_ptr<WindowHandler> Selector::make_window_handler() { return std::make_unique<Chooser>(*this); }

void Selector::end() {
  if (search_ != nullptr && search_->documents()[documents_++].games_so_far != chosen_) throw changed_input(name_);
  if (duplicates_ != nullptr) duplicates_->end_document();
}

void Selector::notice(const std::string& name, const Window& window) {
  errors_->name_document(name);
  errors_->add(window);
}

void Selector::deliver(const Window& window, std::span<const Chosen> games) {
  read_ += window.batch.games.size();
  passed_ = window.covered().begin;
  pass_up_to(window.stretch.begin);  // a byte order mark
  if (window.is_passed_over || window.batch.games.empty()) errors_->add(window);
  // Nothing is known of a game that is too large to read, so it is kept unless something is asked of it.
  if (window.is_passed_over && choices_.selection.takes_all()) {
    const Span text{passed_, window.batch.end};
    write({.source = text, .text = std::string(text.text()), .is_faulty = true}, take_bytes(text), false);
    kept_unread_ += window.batch.games.size();
  }
  Locator locator = window.locator();
  for (const Chosen& game : games) deliver(window, game, locator);
  pass_up_to(window.batch.end);
  flush_notes();
}

void Selector::deliver(const Window& window, const Chosen& game, Locator& locator) {
  const Section& section = game.section;
  pass_up_to(section.source.begin);
  const std::optional<Copies::Original> original = next_original();
  write(section, take_bytes(section.source), original.has_value());
  if (original) return explain_removal(game, *original);
  if (section.game->valid) return;
  ++kept_with_errors_;
  flush_notes();
  for (const Diagnostic& fault : window.batch.diagnostics_of(*section.game)) {
    if (fault.severity == Severity::error) errors_->add_finding({fault, locator, game.index});
  }
}

void Selector::pass_up_to(const char* place) {
  if (place <= passed_) return;
  take_bytes({passed_, place});
  printed_->pass();
  if (duplicates_ != nullptr) duplicates_->pass();
}

std::optional<std::string> Selector::take_bytes(Span text) {
  passed_ = text.end;
  return document_->original ? std::optional(document_->original->take(text.text())) : std::nullopt;
}

void Selector::write(const Section& section, const std::optional<std::string>& bytes, bool is_copy) {
  OutputText::Added added;
  if (is_copy) {
    printed_->pass();
    if (duplicates_ != nullptr) added = duplicates_->add(section, bytes);
  } else {
    if (duplicates_ != nullptr) duplicates_->pass();
    added = printed_->add(section, is_terminal_ ? std::nullopt : bytes);
    if (is_terminal_) added.bytes = for_terminal(added.bytes);
    console_.out(added.bytes);
  }
  if (added.is_marked) {
    add_note(section.origin, tr("added tags or an ending, to keep this game apart from its new neighbours"));
  }
}

std::optional<Copies::Original> Selector::next_original() {
  const std::uint64_t ordinal = chosen_++;
  if (search_ == nullptr) return std::nullopt;
  if (ordinal == search_->documents()[documents_].games_so_far) throw changed_input(name_);
  return search_->copies().original_of(ordinal);
}

void Selector::explain_removal(const Chosen& game, const Copies::Original& original) {
  const unsigned limit = choices_.settings.warning_limit.value_or(0);
  ++copies_;
  if (choices_.quiet) return;
  if (limit != 0 && copies_ > limit) {
    ++unexplained_;
    return;
  }
  add_note(game.section.origin,
           tr("game %1 is a copy of %2:%3 (game %4), which %5{is longer|is more annotated|comes first}", game.index,
              search_->documents()[original.place.document].name, original.place.line, original.place.index,
              original.reason));
}

void Selector::add_note(Location where, std::string_view words) {
  fmt::format_to(std::back_inserter(notes_), FMT_COMPILE("{}:{}:{}: note: {}\n"), name_, where.line, where.column,
                 words);
}

void Selector::flush_notes() {
  console_.err(notes_);
  notes_.clear();
}

void Selector::finish() {
  errors_->finish();
  for (const Message& warning : choices_.selection.warnings()) console_.warn(warning.text());
  if (unexplained_ > 0)
    console_.err(tr("%1 left out; --warning-limit 0 prints all.\n", counted(unexplained_, msg::notes)));
  if (choices_.quiet) return;
  std::string line = tr("Kept %1 of %2", grouped(chosen_ - copies_ + kept_unread_), counted(read_, msg::games));
  if (const std::uint64_t faulty = kept_with_errors_ + kept_unread_; faulty > 0)
    line += tr(", %1 with errors", grouped(faulty));
  if (search_ != nullptr) {
    const std::string copies = counted(copies_, msg::duplicates);
    line += duplicates_ != nullptr ? tr("; %1 written to %2", copies, printable(duplicates_->path()))
                                   : tr("; %1 left out", copies);
  }
  console_.err(line + ".\n");
}

}  // namespace pgncheck
