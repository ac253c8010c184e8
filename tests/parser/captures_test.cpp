#include <gtest/gtest.h>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

std::string listed(std::string_view pgn, const ParseOptions& options = {}) {
  const Text text(pgn);
  const Batch batch = parse(text, options);
  return capture_text(batch.captures_of(batch.games.at(0)));
}

std::string mentioned(const std::string& comment) { return listed("1. e4 {" + comment + "} *"); }

TEST(Captures, InACommentAreFoundWhereNoLetterOrDigitTouchesThem) {
  EXPECT_EQ(mentioned("Nxd5. ...Bxc3+ Nxd5/Bxd5 \"Qxa2#!\" _exd8=Q+_ exd8=K"),
            "{Nxd5, Bxc3+, Nxd5, Bxd5, Qxa2#, exd8=Q+, exd8}");
  EXPECT_EQ(mentioned("Rex 2x5 boxe4 Nxd55 Nxd5s éxe4 xe4é \xE9xe4 17Qxg7 bxa8Q"), "");
  EXPECT_EQ(mentioned("—Nxd5… ♘xe4 Nf3-e5xf7"), "{Nxd5, ♘xe4, e5xf7}");
  EXPECT_EQ(mentioned("[%cal Nxd5 (Bxd5)] [Rxd5] [%open Qxd5"), "{Rxd5, Qxd5}");
}

TEST(Captures, InACommentTakeTheirNumberFromIt) {
  EXPECT_EQ(mentioned("17...Qd6 18 Bxe4 dxe4, Rxe4!? $14 +- Kxe4"), "{18. Bxe4, 18... dxe4, 19. Rxe4, 19... Kxe4}");
  EXPECT_EQ(mentioned("8. ... Qxc5 9 0-0 Nxe4 3… Bxa1 4.. Rxa1"), "{8... Qxc5, 9... Nxe4, 3... Bxa1, 4... Rxa1}");
  EXPECT_EQ(mentioned("5. e2-e4 dxe4 6. d3 ...exd3 7.Bxd3+- Qxd3"), "{5... dxe4, 6... exd3, 7. Bxd3+, 7... Qxd3}");
}

TEST(Captures, OutsideARunHaveNoNumber) {
  for (const char* const ender : {"5. e4 then", "5. e4.", "5. e4 (", "5. e4 {x}", "5. e4 [%clk 0:01]", "5... e5 ...",
                                  "1-0", "0-1", "+0.41/14", "12:30"}) {
    EXPECT_EQ(mentioned(std::string(ender) + " Nxe4"), "{Nxe4}") << ender;
  }
}

TEST(Captures, AreGroupedByTheirOutermostBrackets) {
  EXPECT_EQ(
      listed("1. e4 d5 2. exd5 {Qxd5 {Nxd5}} {Bxd5} (2. Nc3 dxe4 (Nf6 3. exd5 {Nxd5} (see Qxd5))) (Bxa6) ; Rxa6\n*"),
      "2. exd5, {Qxd5, Nxd5}, {Bxd5}, (2... dxe4, 3. exd5, {Nxd5}, {Qxd5}), (2. Bxa6), {Rxa6}");
}

TEST(Captures, KeepTheirSpellingAndTheirCheckSign) {
  EXPECT_EQ(listed("1. e:d5+! ♛xd5 2. exd6 e.p.# Qxf7++ *"), "1. e:d5+, 1... ♛xd5, 2. exd6#, 2... Qxf7+");
  EXPECT_EQ(listed("1. Sxe5 {Dxe5 Nxe5} *", {.reading = {.language = find_language("de")}}), "1. Sxe5, {Dxe5, Nxe5}");
}

}  // namespace
}  // namespace pgncheck::test
