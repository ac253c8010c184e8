// What tags say about their game, as real collections write them.

#include <gtest/gtest.h>

#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

constexpr std::string_view roster =
    "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n";

TEST(Tags, NamesAreMatchedInAnyCase) {
  EXPECT_EQ(verdict("[result \"0-1\"] 1. e4 1-0"), "1/0 1-0; result-mismatch@1:22");
  EXPECT_EQ(verdict("[VARIANT \"Crazyhouse\"] 1. N@f3 *"), "1/0 *");
  EXPECT_EQ(verdict("[Round \"1\"][round \"2\"] *"), "0/0 *; duplicate-tag@1:13");
}

TEST(Tags, APrefaceIsNoPartOfTheNextGame) {
  for (const std::string gap : {"\n", "\n\n"}) {
    EXPECT_EQ(verdict("[Event \"a\"]\n{Bxh7+}" + gap + "[Event \"b\"]\n1. exd5 *"),
              "0/1 none, 1/1 *; missing-result@2:8");
    EXPECT_EQ(verdict("[White \"a\"]\n{Bxh7+}" + gap + "[White \"b\"]\n1. e4 *"),
              "0/1 none, 1/0 *; missing-result@2:8");
  }
  EXPECT_EQ(verdict("[Event \"a\"]\n{Bxh7+}\n[Site \"b\"]\n1. e4 *"), "1/1 *");
}

TEST(Tags, TheExportFormatsRosterAlwaysStartsAGame) {
  EXPECT_EQ(verdict("1. e4 {a\n\n" + std::string(roster) + "\n{b}} *"),
            "1/0 none, 0/0 *; unclosed-comment@1:7; unopened-comment@11:4");
  EXPECT_EQ(verdict("[White \"a\"]\n[Black \"b\"]\n\n" + std::string(roster) + "\n1. e4 *"),
            "0/0 none, 1/0 *; missing-result@2:12");
}

TEST(Tags, ABookMayKeepItsOwnNumbersAfterAFen) {
  EXPECT_EQ(verdict("[FEN \"8/8 w - - 0 1\"]\n23. Kd2 Kd7 24. Ke2 *"), "3/0 *; fen-numbering@2:1");
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 1\"]\n23... Kd7 24. Ke2 *"), "2/0 *; fen-numbering@2:1");
  EXPECT_EQ(verdict("[FEN \"8/8 w - - 0 1\"]\n23. Kd2 Kd7 2. Ke2 *"), "3/0 *; move-number@2:1");
}

TEST(Tags, AFenThatNamesTheOtherSideIsOneError) {
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 1\"]\n1. Kd2 Kd7 2. Ke2 Ke7 *"), "4/0 *; number-side@2:1");
  EXPECT_EQ(verdict("[FEN \"8/8 b - - 0 1\"]\n23. Kd2 Kd7 *"), "2/0 *; number-side@2:1");
}

TEST(Tags, OnlyAGameOfNoNamedVariantIsTakenForChess960) {
  const std::string game = "[FEN \"3rk2r/8/8/8/8/8/8/4K3 b kq - 0 1\"]\n1... O-O-O *";
  EXPECT_EQ(verdict(game, {.legal = true}), "1/0 *; fen-rights@1:31");
  EXPECT_EQ(verdict(game.substr(0, 40) + "[Variant \"From Position\"]" + game.substr(40), {.legal = true}),
            "1/0 *; fen-rights@1:31; illegal-move@2:6");
}

TEST(Tags, VariantsHaveManyNames) {
  for (const std::string name : {"Give away", "giveaway", "Antichess", "Suicide chess", "extinction"})
    EXPECT_EQ(verdict("[Variant \"" + name + "\"] 1. a8=K *"), "1/0 *") << name;
  for (const std::string name : {"Crazy House", "ZH", "Bughouse", "pocketknight", "loop"})
    EXPECT_EQ(verdict("[Variant \"" + name + "\"] 1. N@f3 *"), "1/0 *") << name;
}

TEST(Tags, EachHabitGetsOneMessage) {
  EXPECT_EQ(verdict("[Result “1-0”]\n1. e4 1-0"), "1/0 1-0; tag-quotes@1:9");
  EXPECT_EQ(verdict("[Result \"-:+\"]\n-:+\n[Result \"-:-\"]\n-:-"),
            "0/0 0-1, 0/0 0-0; result-spelling@2:1; double-forfeit@4:1");
  EXPECT_EQ(verdict("[FEN \"k7\\8\\8\\8\\8\\8\\8\\K7 w - - 0 1\"] 1. Ka2 *", {.legal = true}), "1/0 *; tag-escape@1:9");
  EXPECT_EQ(verdict("[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 7\r\"] 7. Ka2 *", {.legal = true}), "1/0 *; tag-quotes@1:34");
}

TEST(Pedantic, KnowsTheExportFormatsWhiteSpace) {
  ParseOptions pedantic;
  pedantic.policy.enable_pedantic();
  const auto faults_of = [&](const std::string& moves) {
    return verdict(std::string(roster) + "\n" + moves, pedantic);
  };
  EXPECT_EQ(faults_of("1. e4 {a\nb} 1... e5 ;c\n*\n\n"), "2/0 *");
  EXPECT_EQ(faults_of("1. e4  e5 *"), "2/0 *; export-layout@9:6");
  EXPECT_EQ(faults_of("1. e4 \ne5 *"), "2/0 *; export-layout@9:6");
  EXPECT_EQ(faults_of("1. e4 e5 * \n"), "2/0 *; export-layout@9:11");
  EXPECT_EQ(faults_of(" 1. e4 e5 *"), "2/0 *; export-layout@9:2");
  EXPECT_EQ(faults_of("1. e4\ne5 *"), "2/0 *; export-layout@10:1");
  EXPECT_EQ(faults_of("1. e4 {\a} *"), "1/0 *; export-layout@9:8");
}

}  // namespace
}  // namespace pgncheck::test
