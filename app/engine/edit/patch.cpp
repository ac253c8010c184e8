#include "app/engine/edit/patch.h"

#include <algorithm>
#include <utility>

#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck::edit {
namespace {

constexpr std::size_t export_width = 79;

std::size_t first_line_size(std::string_view text) { return std::min(text.find_first_of("\r\n"), text.size()); }
std::size_t last_line_size(std::string_view text) { return text.size() - (text.find_last_of("\r\n") + 1); }
std::ptrdiff_t breaks_in(std::string_view text) { return std::ranges::count_if(text, is_line_break); }

}  // namespace

Patch::Patch(Span text) : text_(text) {
  const std::string_view first = text.text().substr(first_line_size(text.text()), 2);
  line_end_ = first == "\r\n" ? first : first.empty() ? "\n" : first.substr(0, 1);
}

std::string Patch::text() const {
  std::vector<Change> changes = changes_;
  std::stable_sort(changes.begin(), changes.end(), [](const Change& one, const Change& other) {
    return std::pair(one.span.begin, one.span.end) < std::pair(other.span.begin, other.span.end);
  });
  std::string out;
  const char* done = text_.begin;
  bool adds_other_letters = false;
  for (Change& change : changes) {
    out += Span{std::min(done, change.span.begin), change.span.begin}.text();
    const std::string before(std::find_if_not(out.rbegin(), out.rend(), is_blank).base(), out.end());
    out.resize(out.size() - before.size());
    const char* end = std::max(done, change.span.end);
    const char* const next = &change == &changes.back() ? text_.end : std::max(end, (&change)[1].span.begin);
    // Closing brackets wrap with the word that they touch.
    const bool takes_brackets = !change.words.empty() && !change.words.back().starts_with(';');
    for (; takes_brackets && end < next && *end == ')'; ++end) change.words.back() += ')';
    const Span after{end, std::find_if_not(end, next, is_blank)};
    if (change.is_exact) {
      out.append(before).append(change.words.front()).append(after.text());
    } else {
      change.words.empty() ? close_gap(out, before, after) : put_words(out, change, before, after);
    }
    done = after.end;
    for (const std::string& word : change.words)
      adds_other_letters |= std::ranges::any_of(word, [](char byte) { return byte_at(&byte) >= 0x80; });
  }
  out += Span{done, text_.end}.text();
  // A game is never left with two encodings.
  return adds_other_letters ? to_utf8(out) : out;
}

// One of the two gaps stays. Together they could make an empty line, which ends a game for many programs.
void Patch::close_gap(std::string& out, std::string_view before, Span after) const {
  if (out.empty() || after.end == text_.end) {
    out += out.empty() ? before : after.text();
  } else if (breaks_in(before) + breaks_in(after.text()) > 0) {
    out += breaks_in(before) > breaks_in(after.text()) ? before : after.text();
  } else if (out.back() != '(' && *after.end != ')') {
    out += ' ';
  }
}

void Patch::put_words(std::string& out, const Change& change, std::string_view before, Span after) const {
  // A file that has a game on each line keeps it so.
  const bool wraps = last_line_size(Span{text_.begin, change.span.begin}.text()) +
                         first_line_size(Span{change.span.begin, text_.end}.text()) <=
                     export_width;
  const auto put_gap = [&](std::string_view gap, std::size_t coming, bool must_break) {
    const bool overflows = wraps && !gap.empty() && last_line_size(out) + gap.size() + coming > export_width;
    out += breaks_in(gap) == 0 && (must_break || overflows) ? std::string_view(line_end_) : gap;
  };
  std::string_view gap = !before.empty() || out.empty() || out.back() == '(' ? before : " ";
  bool ends_line = false;
  for (const std::string& word : change.words) {
    const bool is_check_sign = word == "+" || word == "#";
    put_gap(is_check_sign ? "" : gap, first_line_size(word), ends_line);
    out += word;
    gap = " ";
    ends_line = word.starts_with(';');
  }
  const std::string_view rest = Span{after.end, text_.end}.text();
  gap = !after.empty() || rest.empty() || rest.starts_with(')') ? after.text() : " ";
  // At the start of a line these would make an escape line, or pass for a tag.
  const bool must_not_lead = rest.starts_with('%') || rest.starts_with('[');
  const bool led = breaks_in(before) > 0 && change.span.empty();
  put_gap(gap, must_not_lead ? 0 : first_line_size(rest), ends_line || (must_not_lead && led));
}

}  // namespace pgncheck::edit
