#include <gmock/gmock.h>

#include "parser/chess/san.h"
#include "tests/parser/chess/notation.h"

namespace pgncheck::chess {
namespace {

// The move's SAN, with `~` in front if it was not spelled canonically.
std::string as_played(const std::string& setup, std::string_view spelling) {
  const Position before = position_of(setup);
  Position after = before;
  const Played played = after.play(pattern_of(spelling));
  if (!played.legal) return "illegal";
  const std::string text = san(before, before.resolve(pattern_of(spelling)).value_or(Move{.kind = MoveKind::null}));
  EXPECT_EQ(played.capture, text.find('x') != std::string::npos) << text;
  EXPECT_EQ(played.check, text.back() == '+' || text.back() == '#') << text;
  EXPECT_EQ(played.mate, text.back() == '#') << text;
  return (played.canonical ? "" : "~") + text;
}

TEST(Play, PawnSpellings) {
  EXPECT_EQ(as_played("e4 d5", "exd5"), "exd5");
  EXPECT_EQ(as_played("e4 d5", "ed5"), "exd5");
  EXPECT_EQ(as_played("e4 d5", "xd5"), "~exd5");
  EXPECT_EQ(as_played("e4 d5", "d5"), "illegal");
  EXPECT_EQ(as_played("e4 d5 c4 a6", "xd5"), "illegal");
  EXPECT_EQ(as_played("", "xe4"), "e4");
  EXPECT_EQ(as_played("", "exe4"), "~e4");
  EXPECT_EQ(as_played("", "Pe4"), "~e4");
  EXPECT_EQ(as_played("e4 a6 e5 d5", "exd6"), "exd6");
  EXPECT_EQ(as_played("e4 a6 e5 d5", "xd6"), "~exd6");
  EXPECT_EQ(as_played("e4 a6 e5 d5", "d6"), "illegal");
  EXPECT_EQ(as_played("4k3/P7/8/8/8/8/8/4K3", "a8=R"), "a8=R+");
}

TEST(Play, Coordinates) {
  EXPECT_EQ(as_played("", "g1f3"), "~Nf3");
  EXPECT_EQ(as_played("", "e2e4"), "~e4");
  EXPECT_EQ(as_played("4k3/8/8/8/8/8/8/R3K2R w KQ", "e1g1"), "~O-O");
  EXPECT_EQ(as_played("4k3/8/8/8/8/8/8/R3K2R w KQ", "Ke1c1"), "~O-O-O");
  EXPECT_EQ(as_played("4k3/8/8/8/8/8/8/R3K2R w KQ", "e1h1"), "~O-O");
  EXPECT_EQ(as_played("7k/8/8/8/8/8/K7/4R3 w", "e1g1"), "~Rg1");
  EXPECT_EQ(as_played("4k3/8/8/8/8/8/8/5K1R w K", "f1g1"), "~Kg1");
  EXPECT_EQ(as_played("4k3/8/8/8/8/8/8/5K1R w K", "f1h1"), "~O-O");
}

TEST(Play, Disambiguation) {
  const std::string queens = "8/7k/8/8/Q2Q4/8/8/Q3K3";
  EXPECT_EQ(as_played(queens, "Qdd1"), "Qdd1");
  EXPECT_EQ(as_played(queens, "Q1d1"), "Q1d1");
  EXPECT_EQ(as_played(queens, "Qa4d1"), "Qa4d1");
  EXPECT_EQ(as_played(queens, "Qd4d1"), "~Qdd1");
  EXPECT_EQ(as_played(queens, "Qad1"), "illegal");
  EXPECT_EQ(as_played("", "Ngf3"), "~Nf3");
  EXPECT_EQ(as_played("d4 e6 e4 Nf6 Nc3 Bb4", "Ne2"), "Ne2");
  EXPECT_EQ(as_played("d4 e6 e4 Nf6 Nc3 Bb4", "Nge2"), "~Ne2");
}

TEST(Play, ChecksAndMates) {
  EXPECT_EQ(as_played("f3 e5 g4", "Qh4"), "Qh4#");
  EXPECT_EQ(as_played("4k3/8/8/8/4N3/8/8/K3R3", "Nc3"), "Nc3+");
  EXPECT_EQ(as_played("5k2/8/8/8/8/8/8/4K2R w K", "O-O"), "O-O+");
  EXPECT_EQ(as_played("8/8/8/R2pP2k/8/8/8/4K3 w - d6", "exd6"), "exd6+");
  // The only answer to the check is en passant.
  EXPECT_EQ(as_played("8/8/R7/7k/5P1p/5K1P/6P1/8", "g4"), "g4+");
  EXPECT_EQ(as_played("8/8/R7/7k/5P1p/5KPP/8/8", "g4"), "g4#");
}

TEST(Play, Stalemate) {
  EXPECT_EQ(position_of("7k/5Q2/8/8/8/8/8/K7 b").outcome(), Outcome::draw);
  EXPECT_FALSE(position_of("7k/5Q2/8/8/8/8/8/K7 b").is_checkmate());
  EXPECT_EQ(position_of("7k/p4Q2/8/8/8/8/8/K7 b").outcome(), Outcome::missing);
  EXPECT_EQ(position_of("7k/5Q2/8/8/pP6/P7/8/K7 b - b3").outcome(), Outcome::missing);
}

TEST(Play, KeepsTheClocks) {
  EXPECT_THAT(write_fen(position_of("Nf3 Nf6 Ng1")), testing::EndsWith(" b KQkq - 3 2"));
  EXPECT_THAT(write_fen(position_of("Nf3 e5")), testing::EndsWith(" w KQkq e6 0 2"));
  EXPECT_THAT(write_fen(position_of("Nf3 e5 Nc3 Ke7 Nxe5")), testing::EndsWith(" b KQ - 0 3"));
  EXPECT_THAT(write_fen(position_of("e4 --")), testing::EndsWith(" w KQkq - 1 2"));
}

TEST(Play, Chess960KingAndRookMaySwapOrStay) {
  EXPECT_EQ(write_fen(position_of("4k3/8/8/8/8/8/8/5KR1 w K: O-O")), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
  EXPECT_EQ(write_fen(position_of("4k3/8/8/8/8/8/8/6KR w K: O-O")), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST(San, UsesTheLettersGiven) {
  const PieceLetters russian{"П", "К", "С", "Л", "Ф", "Кр"};
  EXPECT_EQ(spell(pattern_of("Kxe2"), russian), "Крxe2");
  const Move promotion{.piece = Piece::pawn, .promotion = Piece::queen, .from = 48, .to = 56};
  EXPECT_EQ(san(position_of("4k3/P7/8/8/8/8/8/4K3"), promotion, russian), "a8=Ф+");
}

}  // namespace
}  // namespace pgncheck::chess
