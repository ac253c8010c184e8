#include "diagnostics/snippet.h"

#include <fmt/format.h>

#include <algorithm>

#include "diagnostics/color.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

constexpr int window_characters = 96;
constexpr int characters_before_caret = 56;
constexpr std::size_t tab_stop = 8;
static_assert(4 * std::size_t{window_characters} + 4 <= snippet_reach);

bool breaks_line(char byte) { return byte == '\n' || byte == '\r'; }

struct LineWindow {
  Span span;
  bool cut_before;
  bool cut_after;
};

LineWindow window_around(Span text, const char* caret) {
  LineWindow window{Span::at(caret), false, false};
  int characters = 0;
  const auto widen_left = [&](int limit) {
    for (; characters < limit && window.span.begin > text.begin && !breaks_line(window.span.begin[-1]); ++characters) {
      window.span.begin -= decode_before(text.begin, window.span.begin).size;
    }
  };
  widen_left(characters_before_caret);
  for (; characters < window_characters && window.span.end < text.end && !breaks_line(*window.span.end); ++characters) {
    window.span.end += decode(window.span.end, text.end).size;
  }
  widen_left(window_characters);
  window.cut_before = window.span.begin > text.begin && !breaks_line(window.span.begin[-1]);
  window.cut_after = window.span.end < text.end && !breaks_line(*window.span.end);
  return window;
}

// Source text as a terminal shows it, and the cells that it takes there.
struct Shown {
  std::string text;
  std::size_t cells = 0;
};

Shown show(const LineWindow& window, const char* until) {
  Shown shown = window.cut_before ? Shown{"…", 1} : Shown{};
  for (const char* at = window.span.begin; at < until;) {
    const Character character = decode(at, window.span.end);
    const std::string glyph = character.code == '\t' ? std::string(tab_stop - shown.cells % tab_stop, ' ')
                                                     : printable(Span{at, at + character.size}.text());
    if (character.code != byte_order_mark) shown.text += glyph;
    shown.cells += static_cast<unsigned char>(glyph[0]) < 0x80 ? glyph.size() : display_width(character.code);
    at += character.size;
  }
  return shown;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \r\n");
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \r\n") + 1 - first);
}

bool contains(const LineWindow& window, const char* place) {
  return window.span.begin <= place && place <= window.span.end;
}

}  // namespace

void append_snippet(std::string& out, Span text, Span span, std::uint64_t line, std::vector<const Fix*>& fixes,
                    bool colored) {
  const LineWindow window = window_around(text, span.begin);
  if (window.span.empty()) return;
  const std::string number = fmt::format("{:>5}", line);
  const auto append_under = [&](std::size_t cell, std::string_view marks) {
    out += fmt::format("{:{}} | {:{}}", "", number.size(), "", cell);
    append_colored(out, marks, color::green, colored);
    out += '\n';
  };

  out += fmt::format("{} | {}{}\n", number, show(window, window.span.end).text, window.cut_after ? "…" : "");
  const std::size_t cells = show(window, std::min(span.end, window.span.end)).cells - show(window, span.begin).cells;
  append_under(show(window, span.begin).cells, "^" + std::string(std::max<std::size_t>(cells, 1) - 1, '~'));

  std::string hints;
  std::size_t hint_cells = 0;
  std::erase_if(fixes, [&](const Fix* fix) {
    const std::string_view repair = trimmed(std::string_view(fix->text).substr(0, snippet_reach));
    if (!contains(window, fix->span.begin) || repair.empty()) return false;
    const std::size_t leading_spaces = fix->text.starts_with(' ') ? 1 : 0;
    const std::size_t cell = std::max(show(window, fix->span.begin).cells + leading_spaces, hint_cells);
    hints += std::string(cell - hint_cells, ' ') + printable(repair);
    hint_cells = cell + repair.size();
    return true;
  });
  if (const std::size_t indent = hints.find_first_not_of(' '); indent != std::string::npos)
    append_under(indent, std::string_view(hints).substr(indent));
}

bool shows(Span text, Span span, const char* place) { return contains(window_around(text, span.begin), place); }

}  // namespace pgncheck
