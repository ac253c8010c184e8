#include "app/lsp/edits.h"

#include <unordered_map>

#include "app/fix/repair.h"
#include "app/fmt/format.h"

namespace pgncheck::lsp {
namespace {

// An editor takes long over each edit.
constexpr std::size_t most_edits = 2000;

bool can_cut(std::string_view text, std::size_t at) {
  if (at == 0 || at == text.size()) return true;
  return (byte_at(&text[at]) & 0xC0) != 0x80 && text.substr(at - 1, 2) != "\r\n";
}

// The nearest places from which both texts go on alike for a few bytes, or end alike.
std::pair<std::size_t, std::size_t> next_agreement(std::string_view from, std::string_view to) {
  constexpr std::size_t enough = 6;
  std::unordered_map<std::string_view, std::size_t> seen_from;
  std::unordered_map<std::string_view, std::size_t> seen_to;
  for (std::size_t at = 0; at <= std::max(from.size(), to.size()); ++at) {
    if (at <= from.size() && can_cut(from, at)) {
      if (const auto found = seen_to.find(from.substr(at, enough)); found != seen_to.end()) return {at, found->second};
      seen_from.emplace(from.substr(at, enough), at);
    }
    if (at <= to.size() && can_cut(to, at)) {
      if (const auto found = seen_from.find(to.substr(at, enough)); found != seen_from.end())
        return {found->second, at};
      seen_to.emplace(to.substr(at, enough), at);
    }
  }
  return {from.size(), to.size()};
}

void join(Edit& edit, const Edit& later) {
  edit.text.append(edit.span.end, later.span.begin).append(later.text);
  edit.span.end = later.span.end;
}

void append_edit(std::vector<Edit>& edits, Edit edit) {
  if (!edits.empty() && edits.back().span.end == edit.span.begin) return join(edits.back(), edit);
  edits.push_back(std::move(edit));
}

// Each game is compared with its own new text, so that games which look alike are never confused.
std::vector<Edit> rewriting_edits(const Analysis& analysis, Rewriter&& rewriter) {
  const Window window = whole_window({analysis.text().begin(), analysis.text().size()}, analysis.options());
  std::vector<Edit> edits;
  for (const Section& game : rewriter.rewrite(window)) {
    const char* const in_document = analysis.text().begin() + (game.source.begin - window.text.begin());
    for (Edit& edit : edits_between({in_document, game.source.size()}, game.text)) append_edit(edits, std::move(edit));
  }
  return fewer_edits(std::move(edits), most_edits);
}

}  // namespace

std::vector<Edit> edits_between(std::string_view from, std::string_view to) {
  std::vector<Edit> edits;
  while (true) {
    std::size_t same = std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin();
    while (!can_cut(from, same) || !can_cut(to, same)) --same;
    from.remove_prefix(same);
    to.remove_prefix(same);
    if (from.empty() && to.empty()) return edits;
    const auto [removed, added] = next_agreement(from, to);
    append_edit(edits, {Span::of(from.substr(0, removed)), std::string(to.substr(0, added))});
    from.remove_prefix(removed);
    to.remove_prefix(added);
  }
}

std::vector<Edit> fewer_edits(std::vector<Edit> edits, std::size_t most) {
  const std::size_t group = (edits.size() + most - 1) / most;
  std::vector<Edit> joined;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    if (index % group == 0) {
      joined.push_back(std::move(edits[index]));
    } else {
      join(joined.back(), edits[index]);
    }
  }
  return joined;
}

std::vector<Edit> repair_edits(const Analysis& analysis) {
  return rewriting_edits(analysis, Repairer(analysis.options()));
}

std::vector<Edit> format_edits(const Analysis& analysis) {
  const Text& text = analysis.text();
  const bool crlf = text.has(text.line_end(text.begin()), "\r\n");
  return rewriting_edits(analysis, Formatter(analysis.options(), {.crlf = crlf}));
}

}  // namespace pgncheck::lsp
