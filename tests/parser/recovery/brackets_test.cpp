#include <gtest/gtest.h>

#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

TEST(Brackets, ALostOneIsOneError) {
  EXPECT_EQ(verdict("1. e4 e5 {good 2. Nf3 {best} Nc6 3. Nxe5 1-0"), "5/1 1-0; unclosed-comment@1:10");
  EXPECT_EQ(verdict("1. e4 {a {b} c 1... e5 2. Nf3 {d} *"), "3/0 *; unclosed-comment@1:7");
  EXPECT_EQ(verdict("1. e4 e5 2. Nf3 Nc3 is good} 2... Nc6 *"), "5/0 *; unopened-comment@1:21");
  EXPECT_EQ(verdict("1. e4 e5 3. Nxe5 is a threat} 2. Nf3 *"), "3/1 *; unopened-comment@1:10");
  EXPECT_EQ(verdict("1. e4 e5 1-0 White wins} 1-0"), "2/0 1-0; unopened-comment@1:10");
  EXPECT_EQ(verdict("1. e4 e5 {1-0 1-0"), "2/0 1-0; unclosed-comment@1:10");
  EXPECT_EQ(verdict("1. e4 e5 (1... c5 2. Nf3 2. Nc3) 2... d6) 2. Nf3 Nc6 (2... d6) *"),
            "4/0 *; unopened-variation@1:26");
  EXPECT_EQ(verdict("1. e4 e5 (1... c5 2. Nf3 (2. Nc3 Nc6 2... d6) 2. Nf3 *"), "3/0 *; unclosed-variation@1:26");
  EXPECT_EQ(verdict("1. e4 e5 (1... c5 2. Nf3 (1... e6) 2. Nf3 *"), "3/0 *; unclosed-variation@1:10");
  EXPECT_EQ(verdict("1. e4 (good 1... e5 2. Nf3 *"), "3/0 *; unclosed-comment@1:7");
  EXPECT_EQ(verdict("1. e4 good) 1... e5 *"), "2/0 *; unopened-comment@1:7");
  EXPECT_EQ(verdict("1. e4 e5))) 2. Nf3 *"), "3/0 *; unopened-variation@1:9");
  EXPECT_EQ(verdict("1. e4 {see (2. d4 {and so on)} 1... e5 *"), "2/0 *; unclosed-comment@1:7");
  EXPECT_EQ(verdict("1. e4 (1. d4 {cut"), "1/0 none; unclosed-comment@1:14");
}

TEST(Brackets, OfTheWrongKindAreOneError) {
  EXPECT_EQ(verdict("1. e4 (good} 1... e5 *"), "2/0 *; mismatched-bracket@1:12");
  EXPECT_EQ(verdict("1. e4 (1. d4 d5} 1... e5 *"), "2/0 *; mismatched-bracket@1:16");
  EXPECT_EQ(verdict("1. e4 (1. d4 {good)) 1... e5 *"), "2/0 *; mismatched-bracket@1:19");
  EXPECT_EQ(verdict("1. e4 (1. d4 {good) 1... e5 2. Nf3 {x} *"), "3/0 *; unclosed-comment@1:14");
}

TEST(Brackets, NeverReachIntoTheNextGame) {
  EXPECT_EQ(verdict("1. e4 {a 1-0\n\x1A\uFEFF[A \"x\"]\n1. d4 0-1"), "1/0 1-0, 1/0 0-1; unclosed-comment@1:7");
  EXPECT_EQ(verdict("1. e4 {a 1-0\n\n[Event \"b\"]\n\n{intro} 1. d4 } d5 0-1"),
            "1/0 1-0, 2/0 0-1; unclosed-comment@1:7; unopened-comment@5:15");
  EXPECT_EQ(verdict("1. e4 (1. d4 1-0\n\n[FEN \"8/8 b - - 0 9\"]\n\n9... d5 ) 0-1"),
            "1/0 1-0, 1/0 0-1; unclosed-variation@1:7; unopened-variation@5:9");
  EXPECT_EQ(verdict("1. e4 {a 1-0\n\n[Event \"b\"]\n\n0-1"), "1/0 1-0, 0/0 0-1; unclosed-comment@1:7");
  EXPECT_EQ(verdict("1. e4 {a 1-0\n1. d4 {b} d5 0-1"), "1/0 1-0, 2/0 0-1; unclosed-comment@1:7");
  EXPECT_EQ(verdict("1. e4 (1. d4 1-0\n1. d4 (1. c4) d5 0-1"), "1/0 1-0, 2/0 0-1; unclosed-variation@1:7");
  EXPECT_EQ(verdict("1. e4 e9 1-0\n1. d4 good} 1... d5 0-1"),
            "2/0 1-0, 2/0 0-1; invalid-move@1:7; unopened-comment@2:7");
  EXPECT_EQ(verdict("1. e4 1-0 {flag\n\n[Event \"b\"]\n\n1. d4 0-1"), "1/0 1-0, 1/0 0-1; unclosed-comment@1:11");
}

TEST(Brackets, ThatOnlySeemWrongAreText) {
  EXPECT_EQ(verdict("1. e4 {a\n[Event \"x\"]\n12. Nxe4 b} e5 *"), "2/1 *");
  EXPECT_EQ(verdict("1. e4 {a\n%b Nxe4} e5 *"), "2/1 *");
  EXPECT_EQ(verdict("1. e4 (1. d4; or 1. c4) e5 *"), "2/0 *; variation-text@1:13");
  EXPECT_EQ(verdict("1. e4 (1. d4 ; smile :)\nd5) e5 *"), "2/0 *");
  EXPECT_EQ(verdict("1. e4 (see; Nxe4) e5 *"), "2/1 *");
  EXPECT_EQ(verdict("1. e4 (1. d4 1-0) e5 *"), "2/0 *; variation-text@1:14");
  EXPECT_EQ(verdict("1. e4 (1. d4 is good) 1... e5 ; a } b\n2. Nf3 *"), "3/0 *; variation-text@1:14");
  EXPECT_EQ(verdict("1. e4 (2 pawns) (=) (0.35) (B2) e5 *"), "2/0 *");
  EXPECT_EQ(verdict("1. e4 (1. d4 $999 P@e4) e5 *"), "2/0 *; variation-text@1:14; variation-text@1:19");
}

TEST(Brackets, InTheCoreLanguageBothKindsNest) {
  const ParseOptions options = simple_dialect();
  EXPECT_EQ(verdict("1. e4 {a (b} e5 1-0", options), "2/0 1-0; unclosed-comment@1:10");
  EXPECT_EQ(verdict("1. e4 {a) b} e5 1-0", options), "2/0 1-0; unopened-comment@1:9");
  EXPECT_EQ(verdict("1. e4 {a (b {c) d} e} e5 1-0", options), "2/0 1-0; mismatched-bracket@1:15");
  EXPECT_EQ(verdict("1. e4 {a} {b} e5 1-0", options), "2/0 1-0; not-core@1:11");
  EXPECT_EQ(verdict("{a} 1. e4 1-0", options), "1/0 1-0; not-core@1:1");
  EXPECT_EQ(verdict("1. e4 e8(Q) 1-0", options), "2/0 1-0");
  EXPECT_EQ(verdict("1. e4 good) e5 1-0", options), "2/0 1-0; unopened-comment@1:7");
  EXPECT_EQ(verdict("1. e4 {a :-{ b} e5 1-0", options), "2/0 1-0; unclosed-comment@1:7");
}

TEST(LostBrackets, ProseInAnOpenVariationEndsWithItsGame) {
  EXPECT_EQ(verdict("1. e4 (1. d4 foo\n\n[Event \"x\"]\n\n1. e4 e5 *"),
            "1/0 none, 2/0 *; unclosed-variation@1:7; variation-text@1:14");
}

TEST(LostBrackets, AWarningInAVariationExcusesNoError) {
  EXPECT_EQ(verdict("1. e4 (1. d4 foo"), "1/0 none; unclosed-variation@1:7; variation-text@1:14");
  EXPECT_EQ(verdict("1. e4 (1. d4 d5 2."), "1/0 none; unclosed-variation@1:7");
}

}  // namespace
}  // namespace pgncheck::test
