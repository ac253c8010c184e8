#include <gtest/gtest.h>

#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

TEST(Replay, StopsAtTheFirstIllegalMoveOfALine) {
  const ParseOptions options = {.legal = true};
  EXPECT_EQ(verdict("1. e4 e5 2. Ke3 Kxe3 3. Qh8 *", options), "5/1 *; illegal-move@1:13");
  EXPECT_EQ(verdict("1. e4 e5 (1... Ke7 2. Nf3) (1... c5 2. Nf3) 2. Bb6 *", options),
            "3/0 *; illegal-move@1:16; illegal-move@1:48");
  EXPECT_EQ(verdict("1. e4 e5 (7... Ke3) 2. Nf3 {Kxa8} *", options), "3/1 *; variation-number@1:11");
  EXPECT_EQ(verdict("1. e4 e5 3. Bb5 a6 4. Bxc6 *", options), "5/1 *; move-number@1:10");
  EXPECT_EQ(verdict("1. e4 e5 (1... c5 2. Nf3 2. Nc3 Nc6 *", options), "4/0 *; unclosed-variation@1:10");
  EXPECT_EQ(verdict("1. e4 e9 2. exd5 *", options), "3/1 *; invalid-move@1:7");
}

TEST(Replay, JudgesAMoveThatLacksItsNumber) {
  EXPECT_EQ(verdict("Nxf3 d5 *", {.legal = true}), "2/0 *; no-move-numbers@1:1; capture-sign@1:1");
}

TEST(Replay, LetsTheBoardDecideWhatCaptures) {
  const ParseOptions options = {.legal = true};
  EXPECT_EQ(verdict("1. e4 d5 2. ed5 Qd5 3. Nxc3 *", options),
            "5/2 *; capture-sign@1:13; capture-sign@1:17; capture-sign@1:24");
  EXPECT_EQ(verdict("1. e2e4 d7d5 2. e4d5 *", options),
            "3/1 *; noncanonical-move@1:4; noncanonical-move@1:9; noncanonical-move@1:17");
  EXPECT_EQ(verdict("1. e4 d5 (1... f5 2. ef5) *", options), "2/1 *; capture-sign@1:22");
  EXPECT_EQ(verdict("1. f3 e5 2. g4 Qh4++ 0-1", options), "4/0 0-1; check-spelling@1:19");
  EXPECT_EQ(verdict("1. e4+ *", options), "1/0 *; check-sign@1:4");
}

}  // namespace
}  // namespace pgncheck::test
