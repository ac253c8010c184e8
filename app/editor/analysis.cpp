#include "app/editor/analysis.h"

#include <iterator>
#include <utility>

namespace pgncheck::editor {
namespace {

// Makes a segment point into another text, in which `to` is what `from` was.
void transplant(Segment& segment, const char* from, const char* to) {
  const auto move = [&](Span& span) { span = {to + (span.begin - from), to + (span.end - from)}; };
  move(segment.span);
  segment.reach = to + (segment.reach - from);
  for (Diagnostic& diagnostic : segment.diagnostics) {
    move(diagnostic.span);
    for (Note& note : diagnostic.notes) move(note.span);
    for (Fix& fix : diagnostic.fixes) move(fix.span);
    for (Repair& repair : diagnostic.repairs) {
      for (Fix& edit : repair.edits) move(edit.span);
      for (Fix& edit : repair.recording_edits) move(edit.span);
    }
  }
}

}  // namespace

std::size_t Analysis::update(std::string_view text) {
  std::swap(text_, spare_);
  text_.clear();
  text_.append(text);
  text_.seal(true);
  std::vector<Segment> kept = take_unaffected(spare_);

  std::size_t parsed = 0;
  Batch batch;
  auto next = kept.begin();
  for (const char* at = text_.start(); segments_.empty() || at < text_.end(); at = segments_.back().span.end) {
    while (next != kept.end() && next->span.begin < at) ++next;
    if (next != kept.end() && next->span.begin == at) {
      segments_.push_back(std::move(*next++));
      continue;
    }
    const char* const limit = next != kept.end() ? next->span.begin : text_.end();
    Stretch stretch{
        .begin = at, .stop = at + std::min(segment_size_, Span{at, limit}.size()), .starts_input = segments_.empty()};
    for (parse(text_, stretch, options_, batch); batch.end == at && stretch.stop < text_.end();
         parse(text_, stretch, options_, batch)) {
      // Nothing but white space so far.
      stretch.stop += std::min(Span{at, stretch.stop}.size(), Span{stretch.stop, text_.end()}.size());
    }
    const Span read{at, batch.games.empty() ? text_.end() : batch.end};
    // The last game ends at the next token, which is no longer than the rest of its line.
    text_.line_end(read.end);
    segments_.push_back({read, text_.reach(), std::exchange(batch.diagnostics, {}), batch.totals});
    parsed += read.size();
  }
  return parsed;
}

// As with a window, a game reads the same while nothing changes within a margin of what it looked at.
std::vector<Segment> Analysis::take_unaffected(const Text& old) {
  if (segments_.empty()) return {};
  const char* const changed = std::mismatch(old.begin(), old.end(), text_.begin(), text_.end()).first;
  last_edit_ = changed - old.begin();
  using Backwards = std::reverse_iterator<const char*>;
  const char* const same_again =
      std::mismatch(Backwards(old.end()), Backwards(changed), Backwards(text_.end()), Backwards(last_edit()))
          .first.base();

  constexpr auto margin = static_cast<std::ptrdiff_t>(window_margin);
  std::vector<Segment> kept;
  for (Segment& segment : std::exchange(segments_, {})) {
    if (changed - segment.reach >= margin) {
      transplant(segment, old.begin(), text_.begin());
    } else if (segment.span.begin - same_again >= margin) {
      transplant(segment, old.end(), text_.end());
    } else {
      continue;
    }
    kept.push_back(std::move(segment));
  }
  return kept;
}

Totals Analysis::totals() const {
  Totals totals{.files = 1};
  for (const Segment& segment : segments_) {
    totals.read += segment.totals;
    for (const Diagnostic& each : segment.diagnostics) totals.count(each);
  }
  return totals;
}

std::uint64_t Analysis::game_before(const char* place) const {
  std::uint64_t found = 0;
  auto segment = segments_.begin();
  for (; segment + 1 != segments_.end() && segment->span.end < place; ++segment) found += segment->totals.games;
  for_each_game(found + 1, found + segment->totals.games,
                [&](const Batch& /*batch*/, const Game& game, std::uint64_t index) {
                  if (game.span.begin < place) found = index;
                });
  return found;
}

void Analysis::for_each_game(std::uint64_t first, std::uint64_t last, const GameVisitor& visit) const {
  Batch batch;
  std::uint64_t games = 0;
  for (const Segment& segment : segments_) {
    std::uint64_t index = std::exchange(games, games + segment.totals.games);
    if (games < first || index >= last) continue;
    parse(text_, stretch_of(segment), options_for_rereading(), batch);
    for (const Game& game : batch.games) {
      if (++index >= first && index <= last) visit(batch, game, index);
    }
  }
}

void Analysis::build_trees(Span span, bool legal, TreeBuilder builder) const {
  ParseOptions options = options_for_rereading();
  options.legal = legal;
  Batch batch;
  for (const Segment& segment : segments_) {
    if (touch(segment.span, span)) parse(text_, stretch_of(segment), options, batch, builder);
  }
}

ParseOptions Analysis::options_for_rereading() const {
  ParseOptions options = options_;
  options.finds_repairs = false;
  return options;
}

Stretch Analysis::stretch_of(const Segment& segment) const {
  return {.begin = segment.span.begin, .stop = segment.span.end, .starts_input = &segment == segments_.data()};
}

}  // namespace pgncheck::editor
