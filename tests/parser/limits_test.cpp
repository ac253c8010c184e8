#include <gtest/gtest.h>

#include "parser/parse.h"
#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

std::string times(std::size_t count, std::string_view text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

constexpr std::string_view following_game = "\n\n[Event \"next\"]\n\n1. d4 e5 2. dxe5 0-1\n";

TEST(ParserLimits, BracketsMayNestAThousandDeep) {
  for (const auto& [open, close] : {std::pair("{", "}"), {"(", ")"}, {"(1. d4 ", ")"}, {"(so ", ")"}}) {
    const auto nested = [&, open = open, close = close](std::size_t depth) {
      return "1. e4 " + times(depth, open) + times(depth, close) + " 1-0" + std::string(following_game);
    };
    const std::string too_deep = "1/0 1-0, 3/1 0-1; nesting-too-deep@1:" + std::to_string(7 + 1000 * std::strlen(open));
    for (const ParseOptions& options : {ParseOptions{}, simple_dialect()}) {
      EXPECT_EQ(verdict(nested(1000), options), "1/0 1-0, 3/1 0-1") << open;
      EXPECT_EQ(verdict(nested(1001), options), too_deep) << open;
      EXPECT_EQ(verdict(nested(20'000), options), too_deep) << open;
    }
  }
}

TEST(ParserLimits, AFloodOfOpenBracketsIsOneError) {
  for (const char* const open : {"{", "(", "(1. d4 ", "(so ", "{("}) {
    const Text text("1. e4 " + times(5000, open) + " 1-0" + std::string(following_game));
    const Batch batch = parse(text);
    ASSERT_EQ(batch.diagnostics.size(), 1) << open;
    EXPECT_EQ(batch.diagnostics[0].code, Code::nesting_too_deep);
    ASSERT_EQ(batch.games.size(), 2);
    EXPECT_TRUE(batch.games[1].valid);
  }
}

TEST(ParserLimits, ManyGamesThatEachLeaveABracketOpenAreAllRead) {
  for (const char* const game : {"[A \"x\"]\n1. e4 {open 1-0\n", "1. e4 {open 1-0\n", "1. e4 (1. d4 1-0 "}) {
    const Text text(times(3000, game));
    const Batch batch = parse(text);
    EXPECT_EQ(batch.games.size(), 3000) << game;
    EXPECT_EQ(batch.diagnostics.size(), 3000) << game;
  }
}

TEST(ParserLimits, LooseDotsInARowAreOneWarning) {
  EXPECT_EQ(verdict("1. e4 " + times(50'000, ". , .\n") + "e5 *"), "2/0 *; stray-punctuation@1:7");
  EXPECT_EQ(verdict("1. e4 . .5-.5"), "1/0 1/2-1/2; stray-punctuation@1:7; result-spelling@1:9");
}

TEST(ParserLimits, ALongGameIsALoop) {
  std::string pgn;
  for (int number = 1; number <= 200'000; ++number) pgn += std::to_string(number) + ". Nxf3 Nf6 ";
  EXPECT_EQ(verdict(pgn + "*"), "400000/200000 *");
}

}  // namespace
}  // namespace pgncheck::test
