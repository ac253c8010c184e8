// Counts of move sequences, against the figures that chess programmers publish.
#include <gtest/gtest.h>

#include "parser/chess/legal_moves.h"
#include "tests/parser/chess/notation.h"

namespace pgncheck::chess {
namespace {

std::size_t perft(const Position& position, int depth) {
  const std::vector<Move> moves = legal_moves(position);
  if (depth == 1) return moves.size();
  std::size_t count = 0;
  for (const Move move : moves) {
    // Through `play`, so that the counts vouch for it as well as for the generator.
    Position next = position;
    if (next.play(position.canonical_pattern(move)).legal) count += perft(next, depth - 1);
  }
  return count;
}

TEST(Perft, StandardPositions) {
  EXPECT_EQ(perft(Position(), 4), 197281);
  EXPECT_EQ(perft(position_of("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 3), 97862);
  EXPECT_EQ(perft(position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5), 674624);
  EXPECT_EQ(perft(position_of("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"), 4), 422333);
  EXPECT_EQ(perft(position_of("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1"), 4), 422333);
  EXPECT_EQ(perft(position_of("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 3), 62379);
  EXPECT_EQ(perft(position_of("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"), 3), 89890);
}

TEST(Perft, Chess960Positions) {
  EXPECT_EQ(perft(position_of("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9"), 4), 326672);
  EXPECT_EQ(perft(position_of("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9"), 4), 667366);
  EXPECT_EQ(perft(position_of("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9"), 4), 273318);
  EXPECT_EQ(perft(position_of("qbbnnrkr/2pp2pp/p7/1p2pp2/8/P3PP2/1PPP1KPP/QBBNNR1R w hf - 0 9"), 4), 382958);
  EXPECT_EQ(perft(position_of("1nbbnrkr/p1p1ppp1/3p4/1p3P1p/3Pq2P/8/PPP1P1P1/QNBBNRKR w HFhf - 0 9"), 4), 1171749);
  EXPECT_EQ(perft(position_of("qnbnr1kr/ppp1b1pp/4p3/3p1p2/8/2NPP3/PPP1BPPP/QNB1R1KR w HEhe - 1 9"), 4), 824055);
}

TEST(Perft, VariantPositions) {
  const auto from = [](std::string_view fen, Variant variant) { return read_fen(fen, variant).position; };
  EXPECT_EQ(perft(start_of(Variant::atomic), 4), 197326);
  EXPECT_EQ(perft(start_of(Variant::antichess), 4), 153299);
  EXPECT_EQ(perft(start_of(Variant::horde), 4), 23310);
  EXPECT_EQ(perft(start_of(Variant::racing_kings), 3), 11264);
  EXPECT_EQ(perft(from("2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", Variant::crazyhouse), 2), 75353);
  EXPECT_EQ(perft(from("4k3/1Q~6/8/8/4b3/8/Kpp5/8/ b - -", Variant::crazyhouse), 4), 132758);
  EXPECT_EQ(perft(from("rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq -", Variant::atomic), 3), 45237);
  EXPECT_EQ(
      perft(from("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1", Variant::three_check), 3),
      97848);
  EXPECT_EQ(perft(from("k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", Variant::horde), 4), 33781);
  EXPECT_EQ(perft(from("4brn1/2K2k2/8/8/8/8/8/8 w - -", Variant::racing_kings), 5), 12981);
}

}  // namespace
}  // namespace pgncheck::chess
