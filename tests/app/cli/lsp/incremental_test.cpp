#include <fmt/format.h>

#include <random>

#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

std::string some_games(int count) {
  std::string text;
  for (int game = 0; game < count; ++game) {
    text += game % 5 == 4 ? "" : fmt::format("[Event \"{}\"]\n[Result \"1-0\"]\n\n", game);
    text += "1. e4 {a café} d5 (1... e5 2. Nf3) 2. ed5 Qxd5 3. Nc3 Qe5 4. Be2 1-0\n\n";
  }
  return text;
}

std::string in_offsets(const Text& text, const std::vector<Diagnostic>& diagnostics) {
  std::string out;
  const auto add = [&](Span span, const std::string& words) {
    out += fmt::format("{}-{} {}\n", span.begin - text.begin(), span.end - text.begin(), words);
  };
  for (const Diagnostic& diagnostic : diagnostics) {
    add(diagnostic.span, diagnostic.message.text());
    for (const Note& note : diagnostic.notes) add(note.span, note.message.text());
    for (const Fix& fix : diagnostic.fixes) add(fix.span, fix.text);
  }
  return out;
}

TEST(Analysis, AgreesWithAFreshParseAfterAnyEdits) {
  const Strings insertions = {"",   "{",      "}",           "(",   ")",  "\"",     "[",
                              "\n", " 1-0\n", some_games(3), "7. ", "; ", "\uFEFF", std::string(1500, ' ')};
  const ParseOptions options{.legal = true};
  std::mt19937 random(6);
  for (int round = 0; round < 12; ++round) {
    std::string text = some_games(60);
    Analysis analysis(options, 1 + random() % 600);
    for (int step = 0; step < 25; ++step) {
      analysis.update(text);
      std::string found;
      for (const Segment& segment : analysis.segments()) found += in_offsets(analysis.text(), segment.diagnostics);
      const Text whole(text);
      ASSERT_EQ(found, in_offsets(whole, parse(whole, options).diagnostics)) << round << " " << step;
      const std::size_t at = step % 8 == 0 ? 0 : step % 8 == 1 ? text.size() : random() % (text.size() + 1);
      text.replace(at, random() % (step % 10 == 9 ? 2500 : 4), insertions[random() % insertions.size()]);
    }
  }
}

TEST(Analysis, ParsesOnlyAroundAnEdit) {
  std::string text = some_games(500);
  Analysis analysis({}, 1000);
  EXPECT_EQ(analysis.update(text), text.size());
  text.insert(text.size() / 2, "{");
  EXPECT_LT(analysis.update(text), 6000U);
}

TEST(EditorText, KeepsItsLinesThroughAnyEdits) {
  const Strings insertions = {"", "\r", "\n", "\r\n", "a", "a\rb\n"};
  std::mt19937 random(6);
  EditorText typed;
  for (int step = 0; step < 1000; ++step) {
    const std::size_t size = typed.text().size();
    const std::size_t begin = random() % (size + 1);
    typed.replace(begin, std::min(size, begin + random() % 4), insertions[random() % insertions.size()]);
    const Text text(typed.text());
    const char* start = text.begin();
    for (std::size_t line = 0; start <= text.end(); ++line, start = text.next(Mark::line_break, start) + 1)
      ASSERT_EQ(typed.offset_of({line, 0}, ColumnUnit::utf16), start - text.begin());
  }
}

TEST(EditorText, NeverCutsACharacter) {
  EditorText typed;
  typed.replace(0, 0, "a😀b");
  EXPECT_EQ(typed.offset_of({0, 2}, ColumnUnit::utf16), 1U);
  EXPECT_EQ(typed.offset_of({0, 4}, ColumnUnit::bytes), 1U);
  EXPECT_EQ(typed.offset_of({0, 2}, ColumnUnit::chars), 5U);
}

}  // namespace
}  // namespace pgncheck::lsp
