#include "app/lsp/analysis.h"

#include <iterator>
#include <utility>

namespace pgncheck::lsp {
namespace {

// Makes a section point into another text, in which `to` is what `from` was.
void transplant(Section& section, const char* from, const char* to) {
  const auto move = [&](Span& span) { span = {to + (span.begin - from), to + (span.end - from)}; };
  move(section.span);
  section.reach = to + (section.reach - from);
  for (Diagnostic& diagnostic : section.diagnostics) {
    move(diagnostic.span);
    for (Note& note : diagnostic.notes) move(note.span);
    for (Fix& fix : diagnostic.fixes) move(fix.span);
  }
}

}  // namespace

std::size_t Analysis::update(std::string_view text) {
  std::swap(text_, spare_);
  text_.clear();
  text_.append(text);
  text_.seal(true);
  std::vector<Section> kept = take_unaffected(spare_);

  std::size_t parsed = 0;
  Batch batch;
  auto next = kept.begin();
  for (const char* at = text_.start(); sections_.empty() || at < text_.end(); at = sections_.back().span.end) {
    while (next != kept.end() && next->span.begin < at) ++next;
    if (next != kept.end() && next->span.begin == at) {
      sections_.push_back(std::move(*next++));
      continue;
    }
    const char* const limit = next != kept.end() ? next->span.begin : text_.end();
    Stretch stretch{
        .begin = at, .stop = at + std::min(section_size_, Span{at, limit}.size()), .starts_input = sections_.empty()};
    for (parse(text_, stretch, options_, batch); batch.end == at && stretch.stop < text_.end();
         parse(text_, stretch, options_, batch)) {
      // Nothing but white space so far.
      stretch.stop += std::min(Span{at, stretch.stop}.size(), Span{stretch.stop, text_.end()}.size());
    }
    const Span read{at, batch.games.empty() ? text_.end() : batch.end};
    // The last game ends at the next token, which is no longer than the rest of its line.
    text_.line_end(read.end);
    sections_.push_back({read, text_.reach(), std::exchange(batch.diagnostics, {})});
    parsed += read.size();
  }
  return parsed;
}

// As with a window, a game reads the same while nothing changes within a margin of what it looked at.
std::vector<Section> Analysis::take_unaffected(const Text& old) {
  if (sections_.empty()) return {};
  const char* const changed = std::mismatch(old.begin(), old.end(), text_.begin(), text_.end()).first;
  last_edit_ = changed - old.begin();
  using Backwards = std::reverse_iterator<const char*>;
  const char* const same_again =
      std::mismatch(Backwards(old.end()), Backwards(changed), Backwards(text_.end()), Backwards(last_edit()))
          .first.base();

  constexpr auto margin = static_cast<std::ptrdiff_t>(window_margin);
  std::vector<Section> kept;
  for (Section& section : std::exchange(sections_, {})) {
    if (changed - section.reach >= margin) {
      transplant(section, old.begin(), text_.begin());
    } else if (section.span.begin - same_again >= margin) {
      transplant(section, old.end(), text_.end());
    } else {
      continue;
    }
    kept.push_back(std::move(section));
  }
  return kept;
}

Stretch Analysis::stretch_at(const char* place) const {
  return stretch_of(*std::partition_point(sections_.begin(), sections_.end() - 1,
                                          [&](const Section& section) { return section.span.end < place; }));
}

Stretch Analysis::stretch_of(const Section& section) const {
  return {.begin = section.span.begin, .stop = section.span.end, .starts_input = &section == sections_.data()};
}

}  // namespace pgncheck::lsp
