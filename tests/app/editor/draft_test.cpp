#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "app/editor/draft.h"
#include "app/editor/moves.h"
#include "app/editor/structure.h"
#include "parser/capture_facts.h"

namespace pgncheck::editor {
namespace {

using Strings = std::vector<std::string>;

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
      for (const CheckedSpan& part : analysis.checked()) found += in_offsets(analysis.text(), part.diagnostics);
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

TEST(Analysis, FindsEachGameByItsIndexAndByItsPlace) {
  Analysis analysis({}, 200);
  analysis.update(some_games(40));
  const Batch whole = parse(analysis.text());
  std::vector<std::uint64_t> seen;
  analysis.for_each_game(7, 31, [&](const Batch& /*batch*/, const Game& game, std::uint64_t index) {
    seen.push_back(index);
    EXPECT_EQ(game.start, whole.games.at(index - 1).start);
    EXPECT_EQ(analysis.game_before(game.span.begin), index - 1);
    EXPECT_EQ(analysis.game_before(game.span.begin + 1), index);
  });
  ASSERT_EQ(seen.size(), 25U);
  EXPECT_EQ(seen.front(), 7U);
  EXPECT_EQ(analysis.totals().read.games, 40U);
}

TEST(Highlights, AreThoseThatTouchAPart) {
  Analysis analysis({});
  analysis.update("1. e4 d5 2. exd5 {Qxd5} (2. e5) *");
  Strings found;
  for (const Highlight& each : highlights(analysis, {analysis.text().begin() + 12, analysis.text().begin() + 25}))
    found.push_back(fmt::format("{} {}", each.kind, each.span.text()));
  EXPECT_EQ(found, Strings({"capture exd5", "comment {Qxd5}", "capture Qxd5", "variation (2. e5)"}));
}

TEST(BoardView, FollowsTheLineAtTheCursorAsFarAsItCanBePlayed) {
  const std::string text = "1. e4 d5 2. exd5 (2. e5 c5) Qxd5 3. Ke3 Nc6 *";
  Analysis analysis({});
  analysis.update(text);
  const auto at = [&](std::string_view move) {
    const BoardView view = board_at(analysis, analysis.text().begin() + text.find(move)).value();
    return std::tuple(view.move, view.is_played, view.captures.size());
  };
  EXPECT_EQ(at("Qxd5"), std::tuple("2... Qxd5", true, 2U));
  EXPECT_EQ(at("c5"), std::tuple("2... c5", true, 0U));
  EXPECT_EQ(at("Nc6"), std::tuple("3. Ke3", false, 2U));
}

std::string squares_of(const std::optional<BoardView>& view) {
  return view ? fmt::format("{}-{}", square_text(view->from), square_text(view->to)) : "none";
}

TEST(BoardView, NamesTheSquaresOfAMoveThatCannotBePlayed) {
  const std::pair<std::string, std::string> cases[] = {{"Ke3", "e1-e3"}, {"Bh6", "c1-h6"}, {"Ne5", "-e5"},
                                                       {"d5", "d2-d5"},  {"O-O", "e1-g1"}, {"Nc9", "-"}};
  for (const auto& [move, squares] : cases) {
    Analysis analysis({});
    analysis.update("1. e4 e5 2. " + move + " Nc6 *");
    EXPECT_EQ(squares_of(board_at(analysis, analysis.text().end() - 3)), squares) << move;
  }
}

TEST(BoardView, ShowsTheMoveThatFixesPropose) {
  const std::string text = "1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. Ne5 *";
  Analysis analysis({});
  analysis.update(text);
  const auto proposal = [&](std::string_view old, const char* meant) {
    const char* const begin = analysis.text().begin() + text.find(old);
    return squares_of(board_after_fixes(analysis, {{{begin, begin + old.size()}, meant, false}}));
  };
  EXPECT_EQ(proposal("Nfd2", "Nbd2"), "b1-d2");
  EXPECT_EQ(proposal("4. Ne5", "4. Ne4"), "d2-e4");
  EXPECT_EQ(proposal("Ne5", "Ne6"), "none");
  EXPECT_EQ(proposal("3.", "3."), "none");
}

TEST(Draft, KeepsItsLinesThroughAnyEdits) {
  const Strings insertions = {"", "\r", "\n", "\r\n", "a", "a\rb\n"};
  std::mt19937 random(6);
  Draft typed(ColumnUnit::utf16);
  for (int step = 0; step < 1000; ++step) {
    const std::size_t size = typed.text().size();
    const std::size_t begin = random() % (size + 1);
    typed.replace(begin, std::min(size, begin + random() % 4), insertions[random() % insertions.size()]);
    const Text text(typed.text());
    const char* start = text.begin();
    for (std::size_t line = 1; start <= text.end(); ++line, start = text.next(Mark::line_break, start) + 1)
      ASSERT_EQ(typed.offset_of({line, 1}), start - text.begin());
  }
}

TEST(Draft, NeverCutsACharacter) {
  const auto offset_of = [](std::uint64_t column, ColumnUnit unit) {
    Draft typed(unit);
    typed.replace(0, 0, "a😀b");
    return typed.offset_of({1, column});
  };
  EXPECT_EQ(offset_of(3, ColumnUnit::utf16), 1U);
  EXPECT_EQ(offset_of(5, ColumnUnit::bytes), 1U);
  EXPECT_EQ(offset_of(3, ColumnUnit::chars), 5U);
}

}  // namespace
}  // namespace pgncheck::editor
