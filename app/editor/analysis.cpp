#include "app/editor/analysis.h"

#include <iterator>
#include <utility>

#include "lexer/fences.h"

namespace pgncheck::editor {
namespace {

// Makes it point into another text, in which `to` is what `from` was.
void transplant(CheckedSpan& part, const char* from, const char* to) {
  const auto move = [&](Span& span) { span = {to + (span.begin - from), to + (span.end - from)}; };
  move(part.span);
  for (Diagnostic& diagnostic : part.diagnostics) {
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
  text_.seal();
  std::vector<CheckedSpan> kept = take_unaffected(spare_);

  std::size_t parsed = 0;
  Batch batch;
  Fences fences(text_, options_.reading);
  auto next = kept.begin();
  for (const char* at = text_.start(); checked_.empty() || at < text_.end(); at = checked_.back().span.end) {
    while (next != kept.end() && next->span.begin < at) ++next;
    const bool may_be_kept = next != kept.end() && next->span.begin == at;
    const char* limit = at + std::min(span_size_, Span{at, text_.end()}.size());
    if (next != kept.end()) limit = may_be_kept ? next->span.end : std::min(limit, next->span.begin);
    Span read{at, fences.after(at)};
    while (read.end < limit) read.end = fences.after(read.end);
    if (may_be_kept && read.end == limit) {
      checked_.push_back(std::move(*next++));
      continue;
    }
    parse(text_, read, options_, batch);
    checked_.push_back({read, std::exchange(batch.diagnostics, {}), batch.totals});
    parsed += read.size();
  }
  return parsed;
}

std::vector<CheckedSpan> Analysis::take_unaffected(const Text& old) {
  if (checked_.empty()) return {};
  const char* const changed = std::mismatch(old.begin(), old.end(), text_.begin(), text_.end()).first;
  last_edit_ = changed - old.begin();
  using Backwards = std::reverse_iterator<const char*>;
  const char* const same_again =
      std::mismatch(Backwards(old.end()), Backwards(changed), Backwards(text_.end()), Backwards(last_edit()))
          .first.base();

  std::vector<CheckedSpan> kept;
  for (CheckedSpan& part : std::exchange(checked_, {})) {
    if (changed - part.span.end >= fence_margin) {
      transplant(part, old.begin(), text_.begin());
    } else if (part.span.begin - same_again >= fence_margin) {
      transplant(part, old.end(), text_.end());
    } else {
      continue;
    }
    kept.push_back(std::move(part));
  }
  return kept;
}

Totals Analysis::totals() const {
  Totals totals{.files = 1};
  for (const CheckedSpan& part : checked_) {
    totals.read += part.totals;
    for (const Diagnostic& each : part.diagnostics) totals.count(each);
  }
  return totals;
}

std::uint64_t Analysis::game_before(const char* place) const {
  std::uint64_t found = 0;
  auto part = checked_.begin();
  for (; part + 1 != checked_.end() && part->span.end < place; ++part) found += part->totals.games;
  for_each_game(found + 1, found + part->totals.games,
                [&](const Batch& /*batch*/, const Game& game, std::uint64_t index) {
                  if (game.span.begin < place) found = index;
                });
  return found;
}

void Analysis::for_each_game(std::uint64_t first, std::uint64_t last, const GameVisitor& visit) const {
  Batch batch;
  std::uint64_t games = 0;
  for (const CheckedSpan& part : checked_) {
    std::uint64_t index = std::exchange(games, games + part.totals.games);
    if (games < first || index >= last) continue;
    parse(text_, part.span, options_for_rereading(), batch);
    for (const Game& game : batch.games) {
      if (++index >= first && index <= last) visit(batch, game, index);
    }
  }
}

void Analysis::build_trees(Span span, bool legal, TreeBuilder builder) const {
  ParseOptions options = options_for_rereading();
  options.legal = legal;
  Batch batch;
  for (const CheckedSpan& part : checked_) {
    if (touch(part.span, span)) parse(text_, part.span, options, batch, builder);
  }
}

ParseOptions Analysis::options_for_rereading() const {
  ParseOptions options = options_;
  options.finds_repairs = false;
  return options;
}

}  // namespace pgncheck::editor
