#include <gtest/gtest.h>

#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

TEST(Words, AmongTheMovesAreOneErrorEach) {
  EXPECT_EQ(verdict("1. e4 N f6 2. d4 *"), "3/0 *; unexpected-text@1:7");
  EXPECT_EQ(verdict("1. e4 94 2. d4 *"), "3/0 *; invalid-move@1:7");
  EXPECT_EQ(verdict("1. e4 ?5 2. d4 *"), "3/0 *; invalid-move@1:7");
  EXPECT_EQ(verdict("1. e4 this beats Nxd4 or Nf3 1... e5 *"), "2/1 *; unexpected-text@1:7");
  EXPECT_EQ(verdict("1. e4 e5 [2. Nc3 Nf6] 2. Nf3 *"), "3/0 *; unexpected-text@1:10");
  EXPECT_EQ(verdict("1. e4 e5 l2. Nf3 *"), "3/0 *; unexpected-text@1:10");
  EXPECT_EQ(verdict("1. e4 \\$14 e5 *"), "2/0 *; unexpected-text@1:7");
  EXPECT_EQ(verdict("1. Sf3 d5 2. Nc3 Nf6 3. Bf4 *"), "5/0 *; invalid-move@1:4");
  EXPECT_EQ(verdict("1. e4 e5 2. Cf3 Cc6 3. Fb5 Re7 4. Fxc6 *"), "7/1 *; foreign-pieces@1:13");
  EXPECT_EQ(verdict("1. e4 {a\n1... c5 2. Nf3 d6 3. d4 c64. Nc3 Nf6 5. Be2 *"),
            "9/0 *; unclosed-comment@1:7; invalid-move@2:25");
  EXPECT_EQ(verdict("1. e4 d5 2. exd5 best Qxd5 forced 3. Nc3 *"), "5/2 *; unexpected-text@1:18; unexpected-text@1:28");
}

TEST(Words, ThatShareACauseAreOneError) {
  EXPECT_EQ(verdict("1. e4 d5 2. exd5 Qxd53. Nc3 *"), "5/2 *; invalid-move@1:18");
  EXPECT_EQ(verdict("1. e4 e5 2. Кf3 Кc6 3. Сb5 а6 1-0"), "6/0 1-0; invalid-move@1:13");
  EXPECT_EQ(verdict("1. P-K4 P-K4 2. N-KB3 N-QB3 3. B-N5 P-QR3 4. BxN QPxB 1-0"), "8/2 1-0; invalid-move@1:4");
}

TEST(Words, ThatHaveOneReadingAreWarnings) {
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 N Nc6 3. Bb5 *"), "5/0 *; evaluation-sign@1:17");
  EXPECT_EQ(verdict("1. 0 - 0 O - O - O 2. d3 0 - 1"),
            "3/0 0-1; castling-spelling@1:4; castling-spelling@1:10; result-spelling@1:26");
}

TEST(Tags, ABrokenOneIsOneErrorAndKeepsItsGame) {
  EXPECT_EQ(verdict("[A \"x][B \"y\"]\n1. e4 *"), "1/0 *; tag-quotes@1:4");
  EXPECT_EQ(verdict("[A \"x\" [B \"y\"]\n1. e4 *"), "1/0 *; unclosed-tag@1:7");
  EXPECT_EQ(verdict("[A x\"]\n[B \"y\"]\n1. e4 *"), "1/0 *; tag-quotes@1:4");
  EXPECT_EQ(verdict("[A \"x\ny\"]\n1. e4 *"), "1/0 *; tag-quotes@1:4");
  EXPECT_EQ(verdict("[A \"x\" y]\n1. e4 *"), "1/0 *; unclosed-tag@1:8");
  EXPECT_EQ(verdict("[A]\n[B \"y\"]\n1. e4 *"), "1/0 *; tag-quotes@1:3");
  EXPECT_EQ(verdict("[A \"x\"]\nB \"y\"]\n1. e4 *"), "1/0 *; unopened-tag@2:1");
  EXPECT_EQ(verdict("[A \"x\"]\n[B \"cu"), "0/0 none; tag-quotes@2:4");
  EXPECT_EQ(verdict("[A “x”]\n1. e4 *"), "1/0 *; tag-quotes@1:4");
}

TEST(Tags, OddOnesAreRead) {
  EXPECT_EQ(verdict("[A\n\"x\"\n]\n1. e4 *"), "1/0 *");
  EXPECT_EQ(verdict("[A \"C:\\\"]\n1. e4 *"), "1/0 *; tag-escape@1:7");
  EXPECT_EQ(verdict("[A \"Cup [\"B\"] final\"]\n1. e4 *"), "1/0 *; tag-escape@1:10");
  EXPECT_EQ(verdict("[A \"x\"]]\n[B \"y\"]\n1. e4 *"), "1/0 *; stray-text@1:8");
  EXPECT_EQ(verdict("[A \"x\"]\n{Nxe4}\n[B \"y\"]\n1. e4 *"), "1/1 *");
  EXPECT_EQ(verdict("[A \"x\"]\n[A \"y\"]\n1. e4 *"), "1/0 *; duplicate-tag@2:2");
  EXPECT_EQ(verdict("[A \"x\"]\u00A0\n[B \"y\"]\n1. e4 *"), "1/0 *; odd-space@1:8");
}

TEST(Games, AreToldFromTheTextBetweenThem) {
  EXPECT_EQ(verdict("[A \"x\"]\nforfeit 1-0\n[A \"y\"]\n1. e4 *"), "0/0 1-0, 1/0 *; unexpected-text@2:1");
  EXPECT_EQ(verdict("1. Smith - Jones\n\n[A \"x\"]\n1. e4 *"), "1/0 *; stray-text@1:1");
  EXPECT_EQ(verdict("1972\n***\n[A \"x\"]\n1. e4 *\nThanks for Nxe4\nand goodbye"),
            "1/0 *; stray-text@1:1; stray-text@5:1");
  EXPECT_EQ(verdict("Best by test: 1. e4\n[A \"x\"]\n1. d4 *"), "1/0 *; stray-text@1:1");
  EXPECT_EQ(verdict("Game 1: 1. e4 d5 2. exd5 1-0"), "3/1 1-0; stray-text@1:1");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3\n\n1. d4 d5 2. c4 0-1"), "3/0 none, 3/0 0-1; missing-result@1:16");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4 a6 1-0"), "4/0 none, 4/0 1-0; missing-result@1:20");
  EXPECT_EQ(verdict("1. e4 e5\n1. Nf3 Nc6\n2. Bb5 1-0"), "5/0 1-0; move-number@2:1");
  EXPECT_EQ(verdict("[Result \"0-0\"]\n\n0-0\n\n[A \"x\"]\n\n1. e4 *"), "0/0 0-0, 1/0 *; double-forfeit@3:1");
  EXPECT_EQ(verdict("[Result \"0-0\"]\n1. e4 0-0 0-0\n[A \"x\"]\n1. 0-0 *"),
            "2/0 0-0, 1/0 *; castling-zeros@2:7; double-forfeit@2:11; castling-zeros@4:4");
  EXPECT_EQ(verdict("{only a comment}"), "; no-game@1:1");
  EXPECT_EQ(verdict("1. e4 *\n\uFEFF[A \"x\"]\n1. d4 *"), "1/0 *, 1/0 *");
}

TEST(Games, OwnTheCommentsAroundThem) {
  EXPECT_EQ(verdict("1. e4 1-0 {Nxe4}\n{Bxe4 Qxe4}\n1. d4 0-1"), "1/1 1-0, 1/2 0-1");
  EXPECT_EQ(verdict("1. e4 1-0\n\n{Nxe4}\n(Bxe4)"), "1/2 1-0");
  EXPECT_EQ(verdict("{Nxe4}\n[A \"x\"]\n1. e4 1-0 ; Bxe4\n%Qxe4\n[A \"y\"]\n1. d4 0-1"), "1/2 1-0, 1/0 0-1");
}

}  // namespace
}  // namespace pgncheck::test
