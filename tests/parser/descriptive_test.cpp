#include <gmock/gmock.h>

#include "parser/board.h"
#include "parser/parse.h"
#include "tests/support/old_books.h"
#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

ParseOptions descriptively(std::string_view language = "en") {
  return {.reading = {.language = find_language(language), .descriptive = true}};
}

// The moves of all lines in SAN, and then the messages.
std::string algebraic(std::string_view pgn, std::string_view language = "en") {
  const Text text(pgn);
  TreeBuilder builder;
  Batch batch;
  parse(text, text.all(), descriptively(language), batch, builder);
  std::string all;
  for (const TreeNode& node : builder.tree().nodes) {
    if (node.is(NodeKind::move)) all += spell(node.move) + ' ';
  }
  for (const Diagnostic& each : batch.diagnostics) all += each.message.text();
  return all;
}

std::string from_fen(std::string_view fen, std::string_view moves) {
  return algebraic("[FEN \"" + std::string(fen) + "\"]\n1. " + std::string(moves) + " *");
}

TEST(Descriptive, NoGameComesBackAsAnotherWithoutADiagnostic) {
  std::mt19937 random(1);
  for (int count = 0; count < 60; ++count) {
    const Moves game = random_game(random, 20 + random() % 80);
    BookStyle style = BookStyle::chosen_by(random);
    for (const bool is_careless : {false, true}) {
      style.is_careless = is_careless;
      const BookReading read = read_back(game, style);
      ASSERT_TRUE(read.is_same || read.has_diagnostic) << movetext(game) << as_in_old_book(game, style);
      // With spaces, "P x P T D 3 T" has two readings.
      const bool has_one_reading = !is_careless && !style.is_spaced && style.naming == Naming::where_both_agree;
      ASSERT_FALSE(has_one_reading && read.has_diagnostic) << as_in_old_book(game, style);
    }
  }
}

TEST(Descriptive, ReadsWhatBooksPrint) {
  for (const char* game :
       {"1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. B-Kt5 Kt-B3 4. Castles KtxP 5. R-K1 *",
        "1 P-K4, P-K4; 2 N-KB3, N-QB3; 3 B-N5, N-B3; 4 O-O, NxP; 5 R-Ksq *",
        "1. P - K 4 P – K 4 2. Kt - K B 3 Kt - Q B 3 3. B - Kt\n5 Kt - B 3 4. Castles K R Kt × P 5. R - K sq *",
        "1. P to K4 e5 2. S-KB3 QN-B3 3. KB-QN5 N/1-B3 4. Castles (K) N takes KP 5. R1-K *"})
    EXPECT_EQ(algebraic(game), "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 Re1 ") << game;
  for (const char* game : {"1. P4R P4R 2. C3AR C3AD 3. A5C P3TD 4. AxC PDxA *",
                           "1 P 4 R P 4 R 2 C 3 A R C 3 A D 3 A 5 C P 3 T D 4 A x C P D x A *",
                           "1. P.4R. P.4R. 2. C.3A.R. CD3A 3. A-5C P3TD 4. AxCD P(2D)xA *"})
    EXPECT_EQ(algebraic(game, "es"), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 ") << game;
  for (const char* move : {"P-K8(Q)ch", "P-K8=Q ch", "P-K8/Q ch.", "P-K8Q+", "P-K8 (Q) check"})
    EXPECT_EQ(from_fen("k7/4P3/8/8/8/8/8/K7 w", move), "e8=Q ") << move;
  for (const char* move : {"B-K5 dis ch", "B-K5 dis. ch.", "B-K5disch"})
    EXPECT_EQ(from_fen("k7/8/8/8/8/8/8/B6K w", "B-K5") + from_fen("3k4/8/8/8/3B4/8/8/3R3K w", move), "Be5 Be5 ")
        << move;
  EXPECT_EQ(from_fen("k7/8/5p2/3pP3/8/8/8/K7 w - d6", "PxP e.p."), "exd6 ");
  EXPECT_EQ(algebraic("1. P-KB3 P-K4 2. P-KN4 (2. P-KR3 Q-R5ch) Q-R5 mate 0-1"), "f3 e5 g4 h3 Qh4 Qh4 ");
}

TEST(Descriptive, LaterMovesDecideAndWhatStaysOpenIsAmbiguous) {
  EXPECT_EQ(algebraic("1. N-B3 P-Q4 2. N-K5 *"), "Nf3 d5 Ne5 ");
  EXPECT_EQ(algebraic("1. N-B3 P-Q4 2. NxP *"), "Nc3 d5 Nxd5 ");
  EXPECT_EQ(algebraic("1. N-B3 P-Q4 2. P-Q4 *"), "N-B3 is ambiguous: it could be Nc3 or Nf3");
  EXPECT_EQ(algebraic("1. P-K5 *"), "P-K5 is illegal: no such pawn can move to e5 without capturing");
}

TEST(Descriptive, ALetterThatMayEndOneMoveOrStartTheNextIsAmbiguous) {
  const std::string start = "1. P4R P4AD 2. P4D P3D 3. ";
  EXPECT_THAT(algebraic(start + "P x P A D 2 D *", "es"), testing::HasSubstr("may be 'P x P' or 'P x P A'"));
  EXPECT_EQ(algebraic(start + "P x P A, D 2 D *", "es"), "e4 c5 d4 d6 dxc5 Qd7 ");
  EXPECT_EQ(algebraic(start + "P x P, A D 2 D *", "es"), "e4 c5 d4 d6 dxc5 Bd7 ");
  EXPECT_EQ(algebraic(start + "PxP AD2D *", "es"), "e4 c5 d4 d6 dxc5 Bd7 ");
  EXPECT_EQ(algebraic(start + "P x P C D 2 D *", "es"), "e4 c5 d4 d6 dxc5 Nd7 ");  // no knight's pawn can be taken
}

TEST(Descriptive, CapturesAreListedAsTheyAreWritten) {
  const Text text("1. P-K4 P-Q4 2. P x\r\nP Q x P *");
  EXPECT_EQ(capture_text(parse(text, descriptively()).captures), "2. PxP, 2... QxP");
}

TEST(Descriptive, ALastMateGivesTheResult) {
  EXPECT_EQ(verdict("1. P-KB3 P-K4 2. P-KN4 Q-R5 mate", descriptively()), "4/0 0-1; closing-words@1:33");
}

TEST(Descriptive, WithoutItsOptionAGameIsOneErrorThatNamesIt) {
  std::mt19937 random(2);
  for (int count = 0; count < 30; ++count) {
    const BookStyle style = BookStyle::chosen_by(random);
    const Moves game = random_game(random, 60);
    const Text text(as_in_old_book(game, style));
    const Batch batch = parse(text, {.legal = count % 2 == 0});
    ASSERT_EQ(batch.diagnostics.size(), 1) << text.all().text();
    EXPECT_THAT(batch.diagnostics[0].message.text(),
                testing::HasSubstr(style.is_spanish ? "'descriptive pieces=es'" : "'descriptive'"));
    EXPECT_EQ(batch.totals.plies, game.size());
  }
  EXPECT_EQ(verdict("[Event \"x\"]\n\n1 P-K4 P-Q4 2 PxP *"), "3/1 *; invalid-move@3:3");
}

}  // namespace
}  // namespace pgncheck::test
