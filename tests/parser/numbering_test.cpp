#include <gtest/gtest.h>

#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

TEST(Numbering, OneCauseIsOneError) {
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 Nc6 7. Bb5 a6 4. Ba4 *"), "7/0 *; move-number@1:21");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 Nc6 7. Bb5 a6 8. Ba4 Nf6 9. O-O *"), "9/0 *; move-number@1:21");
  EXPECT_EQ(verdict("1. e4 e5 7. Nf3 {a} 7... Nc6 3. Bb5 *"), "5/0 *; move-number@1:10");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 {a} 3... a6 4. Ba4 *"), "5/0 *; move-number@1:21");
  EXPECT_EQ(verdict("1. e4 3. Nf3 Nc6 4. Bb5 *"), "4/0 *; missing-move@1:6");
  EXPECT_EQ(verdict("1. e4 {a} 7. e5 2. Nf3 *"), "3/0 *; move-number@1:11");
  EXPECT_EQ(verdict("1. e4 e5 1. Nf3 2... Nc6 *"), "4/0 *; move-number@1:10");
  EXPECT_EQ(verdict("1. e4 e5 Nf3 Nc6 Bb5 a6 4. Ba4 *"), "7/0 *; missing-number@1:10");
  EXPECT_EQ(verdict("1. e4 e5 2. 3. Bb5 *"), "3/0 *; missing-move@1:12");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 2. Nf3 Nc6 3. Bb5 *"), "6/0 *; move-number@1:17");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 1... Nc6 3. Bb5 2... a6 (2... d6 4. d4) 4. Ba4 *"), "7/0 *; move-number@1:17");
  EXPECT_EQ(verdict("1. e4 e5 99999999999999999999. Nf3 Nc6 3. Bb5 *"), "5/0 *; move-number@1:10");
  EXPECT_EQ(verdict("0. e4 e5 2. Nf3 *"), "3/0 *; move-number@1:1");
}

TEST(Numbering, AFenWithoutANumberLetsNoSideMoveTwice) {
  EXPECT_EQ(verdict("[FEN \"8 w\"] e4 e5 22. d4 *"), "3/0 *");
  EXPECT_EQ(verdict("[FEN \"8 w\"] e4 22. d4 *"), "2/0 *; missing-number@1:13");
}

TEST(Numbering, SeparateFaultsAreEachReported) {
  EXPECT_EQ(verdict("1. e4 e5 7. Nf3 Nc6 9. Bb5 a6 4. Ba4 *"), "7/0 *; move-number@1:10; move-number@1:21");
  EXPECT_EQ(verdict("1. e4 e9 3. d4 d5 4. c4 *"), "5/0 *; invalid-move@1:7; move-number@1:10");
  EXPECT_EQ(verdict("1. e9 e9 2. d4 3. c4 *"), "4/0 *; invalid-move@1:4; invalid-move@1:7; missing-move@1:15");
  EXPECT_EQ(verdict("1. e4 e5 Nf3 Nc6 3. Bb5 a6 5. Ba4"),
            "7/0 none; missing-number@1:10; move-number@1:28; missing-result@1:34");
  EXPECT_EQ(verdict("e4 e5 Nf3 Zc6 Bb5"), "5/0 none; no-move-numbers@1:1; invalid-move@1:11; missing-result@1:18");
}

TEST(Numbering, AnyDotsAreAllowedIfTheNumberIsRight) {
  EXPECT_EQ(verdict("1 e4 1 e5 2 Nf3 2.... Nc6 *"), "4/0 *");
  EXPECT_EQ(verdict("1. {a} 1. e4 1... 1... e5 *"), "2/0 *");
  EXPECT_EQ(verdict("1 e4 e5 2Nf3 *"), "3/0 *");
  EXPECT_EQ(verdict("1. e4 e5 (1... c5 Nf3 d6 3. d4) *"), "2/0 *");
}

TEST(Numbering, AFenTagSetsTheStart) {
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 9\"]\n9... Kd7 10. Kd2 *"), "2/0 *");
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 9\"]\nKd7 10. Kd2 *"), "2/0 *");
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 9\"]\n9. Kd7 10. Kd2 *"), "2/0 *; black-number-dots@2:1");
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 9\"]\nKd7 2. Kd2 *"), "2/0 *; fen-numbering@2:5");
  EXPECT_EQ(verdict("[FEN \"8/8 w - -\"]\n31. Kd2 Kd7 32. Ke2 *"), "3/0 *");
  EXPECT_EQ(verdict("[FEN \"8/8 w - - 0 9\"]\n12. Kd2 Kd7 13. Ke2 *"), "3/0 *; move-number@2:1");
  EXPECT_EQ(verdict("[FEN \"8/8 w - - 0 9\"]\n9... Kd7 10. Ke2 *"), "2/0 *; missing-move@2:1");
  EXPECT_EQ(verdict("[FEN \"8/8 w - - 3+3 0 9\"]\n9. Kd2 *"), "1/0 *");
}

}  // namespace
}  // namespace pgncheck::test
