#include "app/editor/problems.h"

#include "app/editor/messages.h"
#include "app/engine/fix/renumber.h"
#include "diagnostics/messages.h"

namespace pgncheck::editor {
namespace {

using Diagnostics = std::vector<const Diagnostic*>;

// Returns how many it dropped.
std::size_t keep_around(Diagnostics& list, const char* place, std::size_t most) {
  if (list.size() <= most) return 0;
  const std::size_t dropped = list.size() - most;
  const std::size_t middle =
      std::partition_point(list.begin(), list.end(), [&](const Diagnostic* each) { return each->span.begin < place; }) -
      list.begin();
  list.erase(list.begin(), list.begin() + std::min(middle - std::min(middle, most / 2), dropped));
  list.resize(most);
  return dropped;
}

Message in_words(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return say::white_space(text.find_first_of("\r\n") != std::string_view::npos);
  return say::in_quotes(Span::of(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first)));
}

Message in_words(const Fix& fix, bool follows) {
  if (fix.span.empty()) return say::insert(follows, in_words(fix.text));
  if (fix.text.empty()) return say::remove(follows, in_words(fix.span.text()));
  return say::replace(follows, in_words(fix.span.text()), in_words(fix.text));
}

Message title_of(const std::vector<Fix>& fixes) {
  const Message first = in_words(fixes.front(), false);
  if (fixes.size() == 2) return msg::both(first, in_words(fixes.back(), true));
  return fixes.size() == 1 ? first : say::and_more(first, fixes.size() - 1);
}

}  // namespace

Problems problems_in(const Analysis& analysis, std::size_t limit) {
  Diagnostics errors;
  Diagnostics warnings;
  for (const CheckedSpan& part : analysis.checked()) {
    for (const Diagnostic& each : part.diagnostics)
      (each.severity == Severity::error ? errors : warnings).push_back(&each);
  }
  Problems problems;
  if (limit > 0) {
    problems.errors_left_out = keep_around(errors, analysis.last_edit(), limit);
    problems.warnings_left_out = keep_around(warnings, analysis.last_edit(), limit - errors.size());
  }
  std::merge(errors.begin(), errors.end(), warnings.begin(), warnings.end(), std::back_inserter(problems.shown),
             [](const Diagnostic* one, const Diagnostic* other) { return one->span.begin < other->span.begin; });
  return problems;
}

std::vector<const Diagnostic*> fixable_at(const Analysis& analysis, Span span) {
  Diagnostics found;
  const auto is_here = [&](const Fix& fix) { return touch(fix.span, span); };
  for (const CheckedSpan& part : analysis.checked()) {
    if (!touch(part.span, span)) continue;
    for (const Diagnostic& each : part.diagnostics) {
      const bool is_edited_here =
          each.repairs.empty() ? std::any_of(each.fixes.begin(), each.fixes.end(), is_here)
                               : std::any_of(each.repairs.begin(), each.repairs.end(),
                                             [&](const Repair& repair) { return is_here(repair.edits.front()); });
      if (!each.fixes.empty() && (touch(each.span, span) || is_edited_here)) found.push_back(&each);
    }
  }
  return found;
}

bool may_be_repaired(const Analysis& analysis) {
  return std::any_of(analysis.checked().begin(), analysis.checked().end(), [](const CheckedSpan& part) {
    return std::any_of(part.diagnostics.begin(), part.diagnostics.end(),
                       [](const Diagnostic& each) { return each.has_certain_repair() || is_numbering_fault(each); });
  });
}

std::vector<Offer> offers_for(const Diagnostic& diagnostic) {
  std::vector<Offer> offers;
  offers.reserve(diagnostic.repairs.size());
  for (const Repair& repair : diagnostic.repairs)
    offers.push_back({repair.message, repair.edits, diagnostic.first_repair_wins && offers.empty()});
  if (offers.empty() && !diagnostic.fixes.empty())
    offers.push_back({title_of(diagnostic.fixes), diagnostic.fixes, diagnostic.has_certain_repair()});
  return offers;
}

}  // namespace pgncheck::editor
