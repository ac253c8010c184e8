#include "diagnostics/render.h"

#include <gmock/gmock.h>

#include "diagnostics/unicode.h"
#include "tests/diagnostics/marked_text.h"

namespace pgncheck::test {
namespace {

constexpr TemplateOf<1> said{{"%1"}};

using testing::HasSubstr;

Diagnostic error_at(Span span) {
  return {.code = Code::invalid_move, .severity = Severity::error, .span = span, .message = said("wrong")};
}

std::string rendered(const MarkedText& text, const Diagnostic& diagnostic, RenderStyle style = {},
                     Location start = {}) {
  std::string out;
  Locator locator = text.locator(ColumnUnit::chars, 0, start);
  render(out, diagnostic, "a.pgn", locator, style);
  return out;
}

std::string snippet_of(const std::string& source, std::string_view part) {
  const MarkedText text(source);
  const std::string all = rendered(text, error_at(text.find(part)));
  return all.substr(all.find('\n') + 1);
}

TEST(Render, ShowsTheRangeTheFixAndNotes) {
  const MarkedText text("1. e4 e5\n3. Nc3 Nc6\n");
  Diagnostic diagnostic = error_at(text.find("3."));
  diagnostic.fix(text.find("3."), "2.", Certainty::certain)
      .note(text.find("Nc6"), said("in view"))
      .note(text.find("e5"), said("elsewhere"))
      .note(text.find("e4"), said("drawn"), "r n\np p\n");
  EXPECT_EQ(rendered(text, diagnostic),
            "a.pgn:2:1: error: wrong [invalid-move]\n"
            "    2 | 3. Nc3 Nc6\n"
            "      | ^~\n"
            "      | 2.\n"
            "a.pgn:2:8: note: in view\n"
            "a.pgn:1:7: note: elsewhere\n"
            "    1 | 1. e4 e5\n"
            "      |       ^~\n"
            "a.pgn:1:4: note: drawn\n"
            "    1 | 1. e4 e5\n"
            "      |    ^~\n"
            "      | r n\n"
            "      | p p\n");
  EXPECT_EQ(rendered(text, diagnostic, {.one_line = true}), "a.pgn:2:1: error: wrong [invalid-move]\n");
}

TEST(Render, ColourAddsNothingButColour) {
  const MarkedText text("1. e9");
  std::string colored = rendered(text, error_at(text.find("e9")), {.color = true});
  EXPECT_THAT(colored, HasSubstr("\x1B[1;31merror: \x1B[0m"));
  for (std::size_t at = 0; (at = colored.find('\x1B')) != std::string::npos;)
    colored.erase(at, colored.find('m', at) + 1 - at);
  EXPECT_EQ(colored, rendered(text, error_at(text.find("e9"))));
}

TEST(Snippet, PutsTheCaretUnderTabsAndWideCharacters) {
  EXPECT_EQ(snippet_of("1.\te4\te9", "e9"),
            "    1 | 1.      e4      e9\n"
            "      |                 ^~\n");
  EXPECT_EQ(snippet_of("{将棋} 王e9", "王e9"),
            "    1 | {将棋} 王e9\n"
            "      |        ^~~~\n");
  EXPECT_EQ(snippet_of("{Re\u0301ti} e9", "e9"),
            "    1 | {Re\u0301ti} e9\n"
            "      |        ^~\n");
}

TEST(Snippet, ShowsWindows1252AsUtf8) {
  EXPECT_EQ(snippet_of("{R\xE9ti \x96} e9", "e9"),
            "    1 | {Réti –} e9\n"
            "      |          ^~\n");
}

TEST(Snippet, SpellsOutWhatWouldSteerATerminal) {
  EXPECT_EQ(
      snippet_of(std::string("\x1B[m\0\x7F\u009B\xE2\x80\xAE e9", 13), "e9"),  // NOLINT(misc-misleading-bidirectional)
      "    1 | <U+001B>[m<U+0000><U+007F><U+009B><U+202E> e9\n"
      "      |                                            ^~\n");
}

TEST(Snippet, StopsAtEveryKindOfLineEnd) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    EXPECT_EQ(snippet_of(std::string("*").append(end).append("{open").append(end).append("on"), "{open" + end + "on"),
              "    2 | {open\n"
              "      | ^~~~~\n");
  }
}

TEST(Snippet, IsAWindowOnALongLine) {
  std::string side;
  for (int count = 0; count < 5000; ++count) side += "é ";
  const std::string snippet = snippet_of(side + "Nf9" + side, "Nf9");
  const std::string source = snippet.substr(0, snippet.find('\n'));
  const std::string carets = snippet.substr(source.size() + 1);
  const auto cells_before = [&](std::size_t end) {
    return end - std::count(source.begin(), source.begin() + end, '\xA9') - 2;
  };
  EXPECT_THAT(source, testing::AllOf(testing::StartsWith("    1 | …"), testing::EndsWith("…")));
  EXPECT_LT(cells_before(source.size()), 120U);
  EXPECT_EQ(carets.find("^~~\n"), cells_before(source.find("Nf9")));
  EXPECT_EQ(to_utf8(snippet), snippet) << "a character was cut";
}

TEST(Snippet, WidensItsGutterForALargeLineNumber) {
  const MarkedText text("e9");
  EXPECT_THAT(rendered(text, error_at(text.all()), {}, {12'345'678, 1}), HasSubstr("\n12345678 | e9\n         | ^~\n"));
}

TEST(Excerpt, IsShortPrintableAndOnOneLine) {
  EXPECT_EQ(excerpt("Nf9"), "Nf9");
  EXPECT_EQ(excerpt("one\ntwo"), "one…");
  EXPECT_EQ(excerpt("\x1B\xE9"), "<U+001B>é");
  EXPECT_EQ(excerpt(std::string(1000, 'a')), std::string(32, 'a') + "…");
}

}  // namespace
}  // namespace pgncheck::test
