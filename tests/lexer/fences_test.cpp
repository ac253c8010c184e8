#include "lexer/fences.h"

#include <gtest/gtest.h>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

// Each "|" of `marked` shows where a fence must stand.
void expect_fences(std::string_view marked) {
  for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
    std::string wanted;
    for (const char byte : marked) wanted += byte == '\n' ? line_end : std::string_view(&byte, 1);
    std::string plain = wanted;
    std::erase(plain, '|');
    const Text text(plain);
    std::string found;
    for (const Game& game : parse(text).games) found.append(found.empty() ? "" : "|").append(game.span.text());
    EXPECT_EQ(found, wanted);
  }
}

TEST(Fences, StandBeforeTagsWhateverIsOpen) {
  expect_fences("[A \"1\"]\n\n1. e4 1-0\n\n|[A \"2\"]\n[B \"2\"]\n\n1. d4 *\n");
  expect_fences("1. e4 {open 1-0\n\n|[A \"2\"]\n\n1-0\n\n|[A \"3\"]\n\nforfeit} 0-1\n");
  expect_fences("1. e4 (open\n\n|[A \"2\"]\n[B \"2\"]\n\nshut) *");
  expect_fences("1. e4 {open\n|[A \"2\"]\n1. d4 shut} *");
  expect_fences("1. e4 e5\n|[A \"2\"]\n*");
}

TEST(Fences, LeaveQuotedTagsAndResultsInTheirComment) {
  expect_fences("1. e4 {as in\n\n[Event \"x\"]\nwhich ended 1-0\n\n1. d4 is next} e5 *");
  expect_fences("1. e4 (1. d4 1-0\n\n1. c4) e5 *");
  expect_fences("1. e4 ; 1-0\n1... e5 *");
  expect_fences("1. e4 as in 1-0\nwhere 2. d4 came} e5 *");
}

TEST(Fences, PartTagsOnlyIfANameComesAgainOrOneIsBroken) {
  expect_fences("[A \"1\"]\n\n[B \"1\"]\n[C \"1\"]\n\n1. e4 *");
  expect_fences("[A \"1\"]\n\n[B \"1\"]\n\n[C \"1\"]\n\n1. e4 *");
  expect_fences("[A \"1\"]\n[A \"1\"]\n{note}\n[B \"1\"]\n1. e4 *");
  expect_fences("[B \"1\"]\n\n|[A \"2\"]\n[b \"2\"]\n\n1. e4 *");
  expect_fences("[A \"1\n\n|[B \"2\"]\n[C \"2\"]\n\n1. e4 *");
  expect_fences("[A \"1\"]\n{forfeit}\n|[A \"2\"]\n1. e4 *");
}

TEST(Fences, FindTheFileThatWasJoinedToACutOne) {
  const std::string game = "[Event \"One\"]\n[Site \"x\"]\n\n1. e4 {a; [%clk 0:01] b} (1. d4) e5 1-0";
  for (std::size_t size = 2; size <= game.size(); ++size) {
    const std::string cut = game.substr(0, size);
    for (const std::string joint : {"", "\n", "\n\n"}) {
      if (cut + joint == "[Event \"One\"]\n") continue;  // this is how a repeated tag looks
      if (size > 6 || joint.empty())                     // less on a line of its own is a title
        expect_fences(cut + joint + "|[Event \"Two\"]\n[Site \"y\"]\n\n1. d4 *\n");
    }
  }
}

TEST(Fences, NeedNoEmptyLine) {
  expect_fences("1. e4 e5 1-0\n|better.} 2. Nf3 Nc6 0-1\n");
  expect_fences("[A \"1\"]\n{open 1-0\n|[A \"2\"]\n[B \"2\"]\n1-0\n|[A \"3\"]\nshut} 1-0\n");
}

TEST(Fences, PassOverAByteOrderMark) { expect_fences("[A \"1\"]\n[B \"1\n\n\uFEFF|[A \"2\"]\n[B \"2\"]\n\n1. d4 *\n"); }

TEST(Fences, GiveAnAsideToTheGameThatOwnsIt) {
  expect_fences("1. e4 1-0 {mine}\n\n|{next's}\nA title 1-0\n\n[A \"2\"]\n[B \"2\"]\n\n1. d4 *\n\n{last}\nThe end\n");
  expect_fences("{first}\n\n[A \"1\"]\n[B \"1\"]\n\n1. e4 *\n\n{mine}\n\n|% [next game]\n\n[A \"2\"]\n\n1. d4 *");
}

TEST(Fences, PartGamesWithoutTags) {
  expect_fences("1. e4 1-0\n|1. d4 {so} ½-½ |1. c4 *\n|e4 e5 0-1\n\n|is equal.} 4. Nc3 Nf6 5. d4 0-1");
  expect_fences("1. e4\n\n|1. d4 d5\n\n|1. c4 e5 2. Nc3 Nf6\n|1. Nf3 d5 2. g3 {open\n\n|1. b3");
  expect_fences("1. e4 e5\n\n1. Nf3 Nc6 3. Bb5 *");
  expect_fences("1. e4\n\n1. e5 2. Nf3 *");
}

TEST(Fences, HideWhatFollowsAndPutItBack) {
  const std::string pgn = "1. e4 1-0 {x}\n[A \"é\"]\n";
  const Text text(pgn);
  for (const char* fence = text.begin(); fence <= text.end(); ++fence) {
    const Text::Part part(text, {text.begin(), fence});
    EXPECT_EQ(*text.end(), '\0');
    EXPECT_EQ(text.next(Mark::non_ascii, text.begin()), std::min(fence, text.begin() + pgn.find("é")));
  }
  EXPECT_EQ(text.all().text(), pgn);
  EXPECT_EQ(*text.next(Mark::comment_stop, text.begin()), '{');
}

}  // namespace
}  // namespace pgncheck::test
