#include <gmock/gmock.h>

#include "parser/parse.h"
#include "tests/support/old_books.h"

namespace pgncheck::test {
namespace {

// The moves that get the warning, joined by spaces.
std::string doubted(const std::string& pgn, std::string_view flag = "comment-move") {
  ParseOptions options{.legal = true};
  options.policy.apply(flag);
  const Text text(pgn);
  std::string moves;
  for (const Diagnostic& each : parse(text, options).diagnostics) {
    if (each.code == Code::comment_move) moves.append(moves.empty() ? "" : " ").append(each.span.text());
  }
  return moves;
}

std::string after_bishop_move(const std::string& comment) {
  return doubted("1. e4 e5 2. Nf3 (2. f4 exf4) Nc6 3. Bb5 {" + comment + "} a6 4. Ba4 *");
}

TEST(CommentMoves, AreCheckedOnlyWhenTheWarningIsNamed) {
  EXPECT_EQ(doubted("1. e4 {1. Ke3} *"), "Ke3");
  EXPECT_EQ(doubted("1. e4 {1. Ke3} *", "pedantic"), "");
}

TEST(CommentMoves, ARunGetsOneWarningWhereItFails) {
  EXPECT_EQ(after_bishop_move("Instead 3. Bc5 Qxh1 wins"), "Bc5");
  EXPECT_EQ(after_bishop_move("3. Bc4 Bc5 4. Bc3 Kxh1 5. Qa8"), "Bc3");
  EXPECT_EQ(after_bishop_move("3. d4 exd4 4. Nxd5"), "Nxd5");
  EXPECT_EQ(after_bishop_move("3. Bc4 Bg4, or 2. Nc4"), "Bg4 Nc4");
}

TEST(CommentMoves, WhatHasAnInnocentReadingPasses) {
  for (const char* comment :
       {"threatens 4. Bxc6 and 5. Nxe5", "as after 2. f4 exf4 3. Qh5", "3. Qh5 fits the variation",
        "3. Bc4 Bc5 (3... Nf6 4. Ng5) 4. c3, or 4. b4 Bxb4", "2. Nf6 is Black's", "3. Bc4, Nc3, d3 and f7 is weak",
        "Ng5 and Qh8 have no number", "3. Nc3 is met by Bb4 and 4. Nd5 Bxd2+", "in time 9. Nh4",
        "3. d4, and after the exchange 4. Nxd4", "C60: Ruy Lopez: 2 Bb6"})
    EXPECT_EQ(after_bishop_move(comment), "") << comment;
  EXPECT_EQ(doubted("1. e5 e6 {2. Ke4} *"), "");
}

TEST(CommentMoves, AGamesOwnMovesAlwaysFit) {
  std::mt19937 random(3);
  for (int count = 0; count < 20; ++count) {
    const std::string moves = movetext(random_game(random, 60));
    EXPECT_EQ(doubted("1. -- {" + moves + "} *"), "") << moves;
  }
}

TEST(CommentMoves, ProseInAVariationSaysThatItsReplayStops) {
  const Text text("1. e4 (1. d4 is also good d5) *");
  EXPECT_THAT(parse(text, {.legal = true}).diagnostics.at(0).notes.at(0).message.text(),
              testing::HasSubstr("not checked"));
  EXPECT_TRUE(parse(text).diagnostics.at(0).notes.empty());
}

}  // namespace
}  // namespace pgncheck::test
