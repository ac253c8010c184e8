#include "app/cli/lsp/problems.h"

#include <fmt/format.h>

#include "app/engine/fix/renumber.h"

namespace pgncheck::lsp {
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

bool touch(Span one, Span other) { return one.begin <= other.end && other.begin <= one.end; }

std::string in_words(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos)
    return text.find_first_of("\r\n") == std::string_view::npos ? tr("a space") : tr("a line break");
  return "'" + excerpt(text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first)) + "'";
}

std::string in_words(const Fix& fix) {
  if (fix.span.empty()) return tr("insert %1", in_words(fix.text));
  if (fix.text.empty()) return tr("remove %1", in_words(fix.span.text()));
  return tr("replace %1 with %2", in_words(fix.span.text()), in_words(fix.text));
}

}  // namespace

Selection select_diagnostics(const Analysis& analysis, std::size_t limit) {
  Diagnostics errors;
  Diagnostics warnings;
  for (const Segment& segment : analysis.segments()) {
    for (const Diagnostic& each : segment.diagnostics)
      (each.severity == Severity::error ? errors : warnings).push_back(&each);
  }
  Selection selection;
  if (limit > 0) {
    selection.errors_left_out = keep_around(errors, analysis.last_edit(), limit);
    selection.warnings_left_out = keep_around(warnings, analysis.last_edit(), limit - errors.size());
  }
  std::merge(errors.begin(), errors.end(), warnings.begin(), warnings.end(), std::back_inserter(selection.shown),
             [](const Diagnostic* one, const Diagnostic* other) { return one->span.begin < other->span.begin; });
  return selection;
}

std::vector<const Diagnostic*> fixable_at(const Analysis& analysis, Span span) {
  Diagnostics found;
  const auto is_here = [&](const Fix& fix) { return touch(fix.span, span); };
  for (const Segment& segment : analysis.segments()) {
    if (!touch(segment.span, span)) continue;
    for (const Diagnostic& each : segment.diagnostics) {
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
  return std::any_of(analysis.segments().begin(), analysis.segments().end(), [](const Segment& segment) {
    return std::any_of(segment.diagnostics.begin(), segment.diagnostics.end(),
                       [](const Diagnostic& each) { return each.has_certain_repair() || is_numbering_fault(each); });
  });
}

std::string fix_title(const Diagnostic& diagnostic) {
  const std::vector<Fix>& fixes = diagnostic.fixes;
  std::string title = in_words(fixes.front());
  title.front() = is_lower(title.front()) ? static_cast<char>(title.front() - 'a' + 'A') : title.front();
  if (fixes.size() == 2) title = tr("%1 and %2", title, in_words(fixes.back()));
  if (fixes.size() > 2) title += tr(" and make %1 more changes", fixes.size() - 1);
  return title;
}

}  // namespace pgncheck::lsp
