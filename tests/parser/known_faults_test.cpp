#include <gtest/gtest.h>

#include "parser/parse.h"
#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

const std::string ignore_zeros = "{[%pgncheck ignore castling-zeros]}";

TEST(KnownFaults, ACommentAcceptsOneFaultOfItsOwnGame) {
  EXPECT_EQ(verdict("1. 0-0 " + ignore_zeros + " 0-0 *"), "2/0 *; castling-zeros@1:44");
  EXPECT_EQ(verdict("1. 0-0 0-0 " + ignore_zeros + " *"), "2/0 *; castling-zeros@1:4");
  EXPECT_EQ(verdict(ignore_zeros + "\n1. 0-0 0-0 *"), "2/0 *; castling-zeros@2:8");
  EXPECT_EQ(verdict("1. 0-0 0-0 " + ignore_zeros + ignore_zeros + " *"), "2/0 *");
  EXPECT_EQ(verdict("1. e4 " + ignore_zeros + " *\n\n1. 0-0 *"), "1/0 *, 1/0 *; castling-zeros@3:4");
  EXPECT_EQ(verdict("[Note \"[%pgncheck ignore castling-zeros]\"]\n1. 0-0 *"), "1/0 *; castling-zeros@2:4");
}

TEST(KnownFaults, ItMayStandAmongProseAndNameSeveral) {
  EXPECT_EQ(verdict("1. e4 e5 3. 0-0 {As printed. [%pgncheck\r\nignore move-number, castling-zeros] Sic.} *"), "3/0 *");
}

TEST(KnownFaults, AnAcceptedErrorLeavesTheGameValid) {
  const Text text("1. e4 e5 2. Ke3 {[%pgncheck ignore illegal-move]} Nc6 *");
  const Batch batch = parse(text, {.legal = true});
  EXPECT_TRUE(batch.games.at(0).valid);
  EXPECT_TRUE(batch.diagnostics.empty());
}

TEST(KnownFaults, ACommandThatDoesNothingIsNamed) {
  EXPECT_EQ(verdict("1. 0-0 {[%pgncheck ignore castling-zero]} *"), "1/0 *; castling-zeros@1:4; invalid-ignore@1:27");
  EXPECT_EQ(verdict("1. 0-0 {[%pgncheck allow castling-zeros]} *"), "1/0 *; castling-zeros@1:4; invalid-ignore@1:9");
  EXPECT_EQ(verdict("1. 0-0 {[%pgncheck ignore]} *"), "1/0 *; castling-zeros@1:4; invalid-ignore@1:9");
  EXPECT_EQ(verdict("1. e4 } {[%pgncheck ignore unopened-comment]} *"), "1/0 *; unopened-comment@1:7; invalid-ignore@1:28");
}

TEST(KnownFaults, OneIsUnusedOnlyIfItsFaultWasLookedFor) {
  ParseOptions options;
  options.policy.apply("unused-ignore");
  const std::string pgn = "1. e4 {[%pgncheck ignore illegal-move]} *";
  EXPECT_EQ(verdict(pgn, options), "1/0 *");
  options.legal = true;
  EXPECT_EQ(verdict(pgn, options), "1/0 *; unused-ignore@1:26");
}

}  // namespace
}  // namespace pgncheck::test
