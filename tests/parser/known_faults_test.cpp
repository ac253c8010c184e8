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

TEST(KnownFaults, TheReplayGoesOnAfterAnIllegalMoveThatWasPlayed) {
  const auto with = [](const std::string& before, const std::string& after) {
    const Text text(before + " $4 {Sic.} {[%pgncheck ignore illegal-move]} " + after + " *");
    const Batch batch = parse(text, {.legal = true});
    if (batch.diagnostics.empty()) return std::string(batch.games.at(0).replayed ? "replayed" : "stopped");
    return std::string(batch.diagnostics.at(0).span.text()) +
           (batch.diagnostics.at(0).repairs.empty() ? "" : " repaired");
  };
  const std::string castled_late = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Ke2 d6 5. Ke1 h6 6. O-O";
  EXPECT_EQ(with(castled_late, "O-O 7. Re1"), "replayed");
  EXPECT_EQ(with(castled_late, "O-O 7. Rg1"), "Rg1");
  EXPECT_EQ(with("1. e4 e5 2. Qxh7", "Rxh7 3. d4"), "replayed");
  EXPECT_EQ(with("1. e5", "d5 2. exd6"), "replayed");
  EXPECT_EQ(with("1. e4 d5 2. e5 h6 3. exd6", "Qxd6 4. h3 Qxd2+"), "replayed");
  EXPECT_EQ(with("1. Nf3 e5 2. Bc4", "Nc6"), "replayed");
  EXPECT_EQ(with("1. Nd4", "e5"), "stopped");
  EXPECT_EQ(with("1. e4 f5 2. Qh5+ Nc6", "3. d4"), "stopped");
}

TEST(KnownFaults, ACommandThatDoesNothingIsNamed) {
  EXPECT_EQ(verdict("1. 0-0 {[%pgncheck ignore castling-zero]} *"), "1/0 *; castling-zeros@1:4; invalid-ignore@1:27");
  EXPECT_EQ(verdict("1. 0-0 {[%pgncheck allow castling-zeros]} *"), "1/0 *; castling-zeros@1:4; invalid-ignore@1:9");
  EXPECT_EQ(verdict("1. 0-0 {[%pgncheck ignore]} *"), "1/0 *; castling-zeros@1:4; invalid-ignore@1:9");
  EXPECT_EQ(verdict("1. e4 } {[%pgncheck ignore unopened-comment]} *"),
            "1/0 *; unopened-comment@1:7; invalid-ignore@1:28");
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
