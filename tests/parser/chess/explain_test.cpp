#include "parser/chess/explain.h"

#include <gmock/gmock.h>

#include "tests/parser/chess/notation.h"

namespace pgncheck::chess {
namespace {

using testing::ElementsAre;

Explanation explained(const std::string& setup, std::string_view move) {
  return explain(position_of(setup), pattern_of(move));
}
std::string why(const std::string& setup, std::string_view move) { return explained(setup, move).reason.text(); }

TEST(Explain, NothingForALegalMove) { EXPECT_EQ(why("", "e4"), ""); }

TEST(Explain, NoSuchPiece) {
  EXPECT_EQ(why("4k3/8/8/8/8/8/8/4K3", "Qd4"), "White has no queen");
  EXPECT_EQ(why("", "Ndf3"), "White has no knight on the d-file");
  EXPECT_EQ(why("", "N2f3"), "White has no knight on rank 2");
  EXPECT_EQ(why("", "Nh1f3"), "White has no knight on h1");
  EXPECT_EQ(why("", "e3e4"), "White has no piece on e3");
  EXPECT_EQ(why("", "g8f6"), "the knight on g8 is Black's, and it is White's move");
}

TEST(Explain, OutOfReach) {
  EXPECT_EQ(why("", "Bg6"), "no bishop can reach g6");
  EXPECT_EQ(why("", "Nbf3"), "the knight on b1 cannot reach f3");
  EXPECT_EQ(why("e4 e5", "Ke3"), "the king on e1 cannot reach e3");
  EXPECT_EQ(why("", "e5"), "no pawn can reach e5");
  EXPECT_EQ(why("", "Nd2"), "White's own pawn is already on d2");
}

TEST(Explain, Blocked) {
  EXPECT_EQ(why("", "Bg5"), "the bishop on c1 is blocked by the pawn on d2");
  EXPECT_EQ(why("a3", "Qxd2"), "the queen on d8 is blocked by the pawn on d7");
  EXPECT_EQ(why("e4 e5", "e5"), "the pawn on e4 is blocked by the pawn on e5");
  EXPECT_EQ(why("Nf3 e5", "f4"), "the pawn on f2 is blocked by the knight on f3");
  EXPECT_EQ(why("4k3/8/8/8/8/8/8/RN2K2R", "Rd1"),
            "the rook on a1 is blocked by the knight on b1, and the rook on h1 is blocked by the king on e1");
}

TEST(Explain, KingInDanger) {
  EXPECT_EQ(why("d4 e6 Nc3 Bb4", "Ne4"), "the knight on c3 is pinned by the bishop on b4");
  EXPECT_EQ(why("d4 e6 c4 Bb4", "Nf3"), "White is in check from the bishop on b4");
  EXPECT_EQ(why("d4 e6 c4 Bb4", "--"), "White is in check from the bishop on b4, and cannot pass");
  EXPECT_EQ(why("4r2k/8/8/8/1b6/8/8/1N2K3", "Nc3"), "White is in check from the bishop on b4 and the rook on e8");
  EXPECT_EQ(why("3rk3/8/8/8/8/8/8/4K3", "Kd1"), "on d1 the king would be in check from the rook on d8");
  EXPECT_EQ(why("4k3/8/8/8/8/8/8/r3K3", "Kf1"), "on f1 the king would be in check from the rook on a1");
  EXPECT_EQ(why("f3 e5 g4 Qh4", "Kf2"), "White is already checkmated");
  EXPECT_EQ(why("7k/5Q2/8/8/8/8/8/K7 b", "Kg8"), "Black is already stalemated");
}

TEST(Explain, PawnCaptures) {
  EXPECT_EQ(why("e4 e5", "exd5"), "there is nothing to capture on d5");
  EXPECT_EQ(why("e4 d5", "d5"), "a pawn can reach d5 only by capturing");
  EXPECT_EQ(why("e4 a6 e5 d5 h3 h6", "exd6"),
            "the pawn on d5 can be captured en passant only straight after a two-square advance");
  EXPECT_EQ(why("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6"),
            "capturing en passant would expose White's king to the rook on h5");
}

TEST(Explain, Promotion) {
  const std::string setup = "4k3/P7/8/8/8/8/7P/4K2R";
  EXPECT_EQ(why(setup, "a8"), "a pawn that reaches a8 must promote, but no piece is named");
  EXPECT_EQ(why(setup, "a8=K"), "a pawn cannot promote to a king");
  EXPECT_EQ(why(setup, "h4=Q"), "White's pawns promote only on rank 8");
  EXPECT_EQ(why(setup, "Rg1=Q"), "only a pawn can promote");
}

TEST(Explain, CastlingRights) {
  const std::string setup = "r3k2r/8/8/8/8/8/8/R3K2R w KQk: ";
  EXPECT_EQ(why(setup + "Ke2 Kd8 Ke1 Ke8", "O-O"), "White's king has moved");
  EXPECT_EQ(why(setup + "Rb1 Kd8 Ra1 Ke8", "O-O-O"), "White's queenside rook has moved");
  EXPECT_EQ(why(setup + "-- Rxh1 Ke2 Rh8", "O-O"), "White's kingside rook has been captured");
  EXPECT_EQ(why(setup + "O-O Kd8", "O-O-O"), "White has already castled");
  EXPECT_EQ(why(setup + "Rb1", "O-O-O"), "the FEN gives Black no right to castle queenside");
}

TEST(Explain, CastlingPath) {
  EXPECT_EQ(why("", "O-O"), "castling is blocked by the bishop on f1 and the knight on g1");
  EXPECT_EQ(why("Nf3 e5", "e1g1"), "castling is blocked by the bishop on f1");
  EXPECT_EQ(why("k3r3/8/8/8/8/8/8/4K2R w K", "O-O"),
            "White is in check from the rook on e8, and cannot castle out of check");
  EXPECT_EQ(why("k4r2/8/8/8/8/8/8/4K2R w K", "O-O"),
            "White cannot castle through check: f1 is attacked by the rook on f8");
  EXPECT_EQ(why("k5r1/8/8/8/8/8/8/4K2R w K", "O-O"),
            "White cannot castle into check: g1 is attacked by the rook on g8");
  EXPECT_EQ(why("k7/8/8/8/8/8/8/qRK5 w Q", "O-O-O"),
            "White cannot castle into check: c1 is attacked by the queen on a1");
}

TEST(Explain, Ambiguity) {
  const Explanation knights = explained("d4 d5 Nf3 Nf6", "Nd2");
  EXPECT_EQ(knights.reason.text(), "the knights on b1 and f3 can both reach d2");
  EXPECT_THAT(knights.candidates, ElementsAre("Nbd2", "Nfd2"));
  const Explanation queens = explained("8/7k/8/8/Q2Q4/8/8/Q3K3", "Qd1");
  EXPECT_EQ(queens.reason.text(), "the queens on a1, a4 and d4 can all reach d1");
  EXPECT_THAT(queens.candidates, ElementsAre("Q1d1", "Qa4d1", "Qdd1"));
  EXPECT_FALSE(explained("", "Nd2").ambiguous());
}

TEST(Explain, SpellsMovesInTheLettersGiven) {
  const PieceLetters german{"B", "S", "L", "T", "D", "K"};
  EXPECT_THAT(explain(position_of("d4 d5 Nf3 Nf6"), pattern_of("Nd2"), german).candidates, ElementsAre("Sbd2", "Sfd2"));
}

}  // namespace
}  // namespace pgncheck::chess
