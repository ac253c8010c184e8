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

bool contains(const LineWindow& window, const char* place) {
  return window.span.begin <= place && place <= window.span.end;
}

}  // namespace

void append_snippet(std::string& out, Span text, Span span, std::uint64_t line, std::vector<const Fix*>& fixes,
                    bool colored) {
  const LineWindow window = window_around(text, span.begin);
  if (window.span.empty()) return;
  const std::string number = fmt::format("{:>5}", line);
  const auto append_under = [&](const char* place, std::string_view marks) {
    out += fmt::format("{:{}} | {:{}}", "", number.size(), "", show(window, place).cells);
    append_colored(out, marks, color::green, colored);
    out += '\n';
  };

  out += fmt::format("{} | {}{}\n", number, show(window, window.span.end).text, window.cut_after ? "…" : "");
  const std::size_t cells = show(window, std::min(span.end, window.span.end)).cells - show(window, span.begin).cells;
  append_under(span.begin, "^" + std::string(std::max<std::size_t>(cells, 1) - 1, '~'));

  const auto fix = std::find_if(fixes.begin(), fixes.end(), [&](const Fix* candidate) {
    return contains(window, candidate->span.begin) && candidate->text.find_first_not_of(' ') != std::string::npos;
  });
  if (fix == fixes.end()) return;
  const std::string_view repair = (*fix)->text;
  append_under((*fix)->span.begin, printable(repair.substr(0, std::min(repair.find_first_of("\r\n"), snippet_reach))));
  fixes.erase(fix);
}

bool shows(Span text, Span span, const char* place) { return contains(window_around(text, span.begin), place); }

}  // namespace pgncheck
