#include <fmt/format.h>
#include <gtest/gtest.h>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

// Of the last capture: piece, from, to, captured and en passant, with "?" for what is unknown.
std::string facts_of(std::string_view pgn, bool legal = false) {
  const Text text(pgn);
  const Batch batch = parse(text, {.legal = legal});
  if (batch.captures.empty()) return "none";
  const CaptureFacts& facts = batch.captures.back().facts;
  const auto known = [](std::string_view name) { return name.empty() ? "?" : name; };
  return fmt::format("{} {} {} {} {}", known(piece_name(facts.piece)), known(square_text(facts.from)),
                     square_text(facts.to), known(piece_name(facts.captured)),
                     facts.en_passant ? fmt::to_string(*facts.en_passant) : "?");
}

TEST(CaptureFacts, TheTextTellsWhatMustBeSo) {
  EXPECT_EQ(facts_of("1. Nxd5 *"), "knight ? d5 ? false");
  EXPECT_EQ(facts_of("1. Nbxd6 *"), "knight ? d6 ? false");
  EXPECT_EQ(facts_of("1. Qh4xe1 *"), "queen h4 e1 ? false");
  EXPECT_EQ(facts_of("1. ♘xd5 *"), "knight ? d5 ? false");
  EXPECT_EQ(facts_of("1. exd5 *"), "pawn e4 d5 ? false");
  EXPECT_EQ(facts_of("1. e4 exd5 *"), "pawn e6 d5 ? false");
  EXPECT_EQ(facts_of("1. gxh8=Q+ *"), "pawn g7 h8 ? false");
  EXPECT_EQ(facts_of("1. xh5 *"), "pawn ? h5 ? false");
  EXPECT_EQ(facts_of("1. axh5 *"), "pawn ? h5 ? false");
  EXPECT_EQ(facts_of("1. Paxb1 *"), "pawn ? b1 ? false");
  EXPECT_EQ(facts_of("1. e4xd5 *"), "pawn e4 d5 ? false");
  EXPECT_EQ(facts_of("1. g1xf3 *"), "? g1 f3 ? false");
}

TEST(CaptureFacts, EnPassantIsUnknownOnlyWhereItCouldBe) {
  EXPECT_EQ(facts_of("1. exd6 e5 *"), "pawn e5 d6 ? ?");
  EXPECT_EQ(facts_of("1. exd6 exd3 *"), "pawn e4 d3 ? ?");
  EXPECT_EQ(facts_of("1. e4 exd6 *"), "pawn e7 d6 ? false");
  for (const char* const pgn : {"1. exd6 e.p. *", "1. exd6ep+ *", "1. exd6+\ne.p. *", "1. e5xd6 e.p. *"})
    EXPECT_EQ(facts_of(pgn), "pawn e5 d6 pawn true") << pgn;
}

TEST(CaptureFacts, ACommentDoesNotSayWhosePawnItIs) {
  EXPECT_EQ(facts_of("1. e4 {2. exd5} *"), "pawn ? d5 ? false");
  EXPECT_EQ(facts_of("1. e4 {exd7} *"), "pawn e6 d7 ? false");
  EXPECT_EQ(facts_of("1. e4 {exd3 epic} *"), "pawn ? d3 ? ?");
  EXPECT_EQ(facts_of("1. e4 {exd3 e.p.} *", true), "pawn ? d3 pawn true");
}

TEST(CaptureFacts, TheBoardTellsAllOfAMoveThatItReplays) {
  EXPECT_EQ(facts_of("1. e4 d5 2. exd5 Qxd5 *", true), "queen d8 d5 pawn false");
  EXPECT_EQ(facts_of("1. e4 e6 2. e5 d5 3. exd6 *", true), "pawn e5 d6 pawn true");
  EXPECT_EQ(facts_of("1. e4 Nf6 2. Nc3 d6 (2... Nxe4 3. c3e4) *", true), "knight c3 e4 knight false");
  EXPECT_EQ(facts_of("[FEN \"3r3k/4P3/8/8/8/8/8/K7 w - - 0 1\"]\n\n1. exd8=Q+ *", true), "pawn e7 d8 rook false");
  EXPECT_EQ(facts_of("1. Nxf3 *", true), "none");
  EXPECT_EQ(facts_of("1. e5 Nxe5 *", true), "knight ? e5 ? false");
}

}  // namespace
}  // namespace pgncheck::test
