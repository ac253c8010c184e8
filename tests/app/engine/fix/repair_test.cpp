#include "app/engine/fix/repair.h"

#include <gmock/gmock.h>

#include "tests/app/cli/write/samples.h"

namespace pgncheck::test {
namespace {

void expect_repair(std::string_view from, std::string_view to, const ParseOptions& options = {}) {
  EXPECT_EQ(repaired(from, options), to);
  EXPECT_EQ(repaired(to, options), to);
}

void expect_left_alone(std::string_view pgn, const ParseOptions& options = {}) {
  EXPECT_EQ(repaired(pgn, options), pgn);
}

TEST(Repair, MendsSpellingsAndKeepsEveryOtherByte) {
  expect_repair("\xEF\xBB\xBF [White \"J\xF6rg\"]\r\n\r\n1.e4\te5 {0-0 \xE9}  2.♘f3 nc6 3.Bc4 Bc5\r4.0-0 1–0",
                "\xEF\xBB\xBF [White \"J\xF6rg\"]\r\n\r\n1.e4\te5 {0-0 \xE9}  2.Nf3 Nc6 3.Bc4 Bc5\r4.O-O 1-0");
  expect_repair("1. e4 a6 2. e5 d5 3. e:d6 e.p. +/- [%clk 0:01:00] *",
                "1. e4 a6 2. e5 d5 3. exd6 $16 {[%clk 0:01:00]} *");
}

TEST(Repair, MendsTagsOneFaultAfterAnother) {
  expect_repair("[Event \"a\"]\n[Site \"here\n[Round 1]\n[Round 1]\n[White \"a \"b\"\"]\n\n1. e4 *\n",
                "[Event \"a\"]\n[Site \"here\"]\n[Round \"1\"]\n[White \"a \\\"b\\\"\"]\n\n1. e4 *\n");
}

TEST(Repair, TakesLongMovesFromTheBoardWhereThereIsOne) {
  expect_repair("1. e2-e4 d7-d5 2. Ng1-f3 (2. e4-d5) *", "1. e4 d5 2. Nf3 (2. exd5) *");
  expect_repair("1. e5 Ng8-f6 *", "1. e5 Ng8f6 *");
}

TEST(Repair, MendsSanOnlyUnderLegal) {
  constexpr std::string_view sloppy = "1. e4 d5 2. ed5 Qd5 3. Nbc3 Qe5 *";
  expect_left_alone(sloppy);
  expect_repair(sloppy, "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ *", {.legal = true});
}

TEST(Repair, KeepsASignThatMayShowAMiscopiedMove) {
  expect_repair("1. e4 d5 2. e:d5 Q:d6+ 3. Nc3 Qe5 *", "1. e4 d5 2. exd5 Qxd6+ 3. Nc3 Qe5 *", {.legal = true});
  expect_repair("1. e4 d5 2. e:d5 Q:d6 *", "1. e4 d5 2. exd5 Qxd6 *");
}

TEST(Repair, KeepsACheckSignThatStoodBeforeThePromotion) {
  const std::string fen = "[FEN \"7r/5kP1/8/8/8/8/8/K7 w - - 0 1\"]\n";
  for (const bool legal : {false, true}) expect_repair(fen + "1. gxh8+=N *", fen + "1. gxh8=N+ *", {.legal = legal});
}

TEST(Repair, GuessesOnlyWhenAskedAndTheGameThenReplays) {
  const std::pair<const char*, const char*> guesses[] = {
      {"1. d4 d5 2. c4 e6 4. e3 h6 1-0", "1. d4 d5 2. c4 e6 3. e3 h6 1-0"},
      {"1. e4 {open e5 2. Nf3 *", "1. e4 {open} e5 2. Nf3 *"},
      {"[Result \"1-0\"][PlyCount \"1\"] 1. e4", "[Result \"1-0\"][PlyCount \"1\"] 1. e4 1-0"},
      {"1. e4 e5 2. Nf3 (2. Bc4 2... Nc6 3. Nxe5 *", "1. e4 e5 2. Nf3 (2. Bc4) 2... Nc6 3. Nxe5 *"},
      {"1. e4 e5 2. Nf3 (2. f4 exf4 *", "1. e4 e5 2. Nf3 (2. f4 exf4) *"},
      {"[PlyCount \"4\"] 1. e4 e5 2. Nf3 (2. a3 Nc6 *", "[PlyCount \"4\"] 1. e4 e5 2. Nf3 (2. a3) Nc6 *"},
      {"1. e4 e5 2. Nf3 (2. a3 Nc6 *", "1. e4 e5 2. Nf3 (2. a3 Nc6 *"},
      {"1. e4 e5 3. Nxe5 *", "1. e4 e5 3. Nxe5 *"},
      {"1. e4 {open e5 2. Ke3 *", "1. e4 {open e5 2. Ke3 *"},
      {"1. e4 e5 (1. d4) *", "1. e4 e5 (1. d4) *"},
  };
  for (const auto& [from, to] : guesses) {
    expect_left_alone(from);
    EXPECT_EQ(repaired(from, {}, {.unsafe = true}), to);
  }
}

TEST(Repair, MakesNoGuessThatHasARival) {
  for (const char* const pgn : {
           "1. e4 e5 3. Bb5 a6 2. Nf3 Nc6 4. Ba4 Nf6 *",
           "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. d4 *",
           "[Event \"a\"]\n1. e4 e5 1. d4 d5 1. c4 c5 *",
           "[PlyCount \"10\"] 1. d4 d5 2. c4 e6 3. Nc3 Nf6 5. e3 h6 1-0",
           "[Result \"1-0\"][PlyCount \"9\"] 1. e4\n",
           "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3",
           "[Result \"1-0\"]\n\n1. e4 {cut in a\n",
           "1. e4 e5 2. Nf3 Nc6 {a quiet line 4. d3 d6 1-0",
           "1. e4 0:03:00] } e5 *",
           "1. e4 {so good.} good.} e5 *",
           "1. P-K4 P-K4 2. B-B4 *",
           "[FEN \"6k1/8/8/8/8/8/8/1R4K1 w - - 0 1\"] 1. R-B8 1-0",
           "1. e4 e5 2. Nf3 Nc6 $13. Bb5 *",
           "[White \"Po\"Polgar\"] *",
           "[Date \"1998]\"\n*",
           "[Site \"?\"]\n[Round \"1\"]\n[Site \"?\"]\n[Round \"2\"]\n*",
           "1. e4 e5 2. Nf3 OO-O *",
           "1. e4 e5 2. B4 *",
           "[pgn flip=true]\n[Event \"a\"]\n*",
       })
    EXPECT_EQ(repaired(pgn, {}, {.unsafe = true}), pgn);
}

TEST(Repair, ChangesNothingAmongBytesOfUnknownEncoding) {
  expect_repair(
      "[White \"\xB3\\\xBB\xC8\"]\n[Black \"\xB3\xAF\xA5\\\"]\n\n1. e2-e4\xA0 e5 1\x96"
      "0",
      "[White \"\xB3\\\xBB\xC8\"]\n[Black \"\xB3\xAF\xA5\\\"]\n\n1. e4\xA0 e5 1\x96"
      "0");
  expect_left_alone("[White \"\x83]\n\n1. e4 *");
  constexpr std::string_view brace_as_second_byte = "1. e4 {\x83}\x83\x43 \x83\x43} e5 *";
  EXPECT_EQ(repaired(brace_as_second_byte, {}, {.unsafe = true}), brace_as_second_byte);
}

TEST(Repair, SaysSoIfItDoesNotSettle) {
  const Window window = whole_window("1. e2-e4 e5 7. Nf3 Nc6 3. Bb5 *", {});
  const std::vector<Section> sections = Repairer({}, {.most_rounds = 1}).rewrite(window);
  EXPECT_EQ(sections.back().text, sections.back().source.text());
  ASSERT_EQ(sections.back().notices.size(), 1);
  EXPECT_THAT(sections.back().notices.front().message.text(), testing::HasSubstr("did not settle"));
  EXPECT_EQ(Repairer({}, {.most_rounds = 2}).rewrite(window).back().text, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

TEST(Repair, SuppliesOnlyAResultThatTheTagGives) {
  expect_repair("[Result \"1-0\"]\n\n1. e4\n\n[Result \"0-1\"]\r\n\r\n1. d4 ; so\r\n",
                "[Result \"1-0\"]\n\n1. e4 1-0\n\n[Result \"0-1\"]\r\n\r\n1. d4 ; so\r\n0-1\r\n");
  expect_left_alone("[Event \"a\"]\n\n1. e4\n");
}

TEST(Repair, PutsAResultBeforeWhatJoinsTwoFiles) {
  expect_repair("[Result \"1-0\"]\n\n1. e4\n\x1A\uFEFF[Event \"b\"]\n\n1. d4 *\n",
                "[Result \"1-0\"]\n\n1. e4 1-0\n\x1A\uFEFF[Event \"b\"]\n\n1. d4 *\n");
}

TEST(Repair, RenumbersVariationsWhereBlackLagsOneTurn) {
  expect_repair("1. e4 e5 2. Nf3 {a} 1... Nc6 3. Bb5 {b} 2... a6 (2... Nf6 4. O-O) 4. Ba4 *",
                "1. e4 e5 2. Nf3 {a} 2... Nc6 3. Bb5 {b} 3... a6 (3... Nf6 4. O-O) 4. Ba4 *");
}

TEST(Repair, ReadsTheLineOfAnIndentedPercentSign) {
  expect_repair("\f% 1. e4 e5 2. ♘f3\n*", "\f% 1. e4 e5 2. Nf3\n*");
  expect_repair("% 1. e4 e5 2. ♘f3\n1. ♘f3 *", "% 1. e4 e5 2. ♘f3\n1. Nf3 *");
}

TEST(Repair, PartsAMoveFromTheNextNumber) { expect_repair("1. e4 c52.Nf3 *", "1. e4 c5 2.Nf3 *"); }

TEST(Repair, TwoInsertionsAtOnePlaceComeInTheRightOrder) {
  expect_repair("[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4", "[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4# 0-1", {.legal = true});
}

TEST(Repair, LeavesWhatIsOnlyLikely) {
  expect_left_alone("1. e4 {open e5 2. Nf3 *");
  expect_left_alone("[Result \"0-1\"]\n\n1. e4 1-0");
  expect_left_alone("A title\n\n[Event \"a\"]\n\n1. e4 e5 2. Nf4 *", {.legal = true});
  expect_left_alone("no game here\n");
}

TEST(Repair, LeavesAKindThatIsTurnedOff) {
  expect_repair("1. e2-e4 0-0 1–0", "1. e4 0-0 1-0", options_with({"no-castling-zeros"}));
  expect_left_alone("e4 e5 Nf3 *", options_with({"no-no-move-numbers"}));
}

TEST(Repair, KeepsThePieceLetters) {
  expect_repair("1. Sg1-f3 *", "1. Sf3 *", {.reading = {.language = find_language("de")}});
}

TEST(Renumber, MendsAGameThatReplays) {
  expect_repair("1.e4 e5 7.Nf3 Nc6 3.Bb5 *", "1.e4 e5 2.Nf3 Nc6 3.Bb5 *");
  expect_repair("1. e4 e5 7. Nf3 {7. f4} 7... Nc6 3. Bb5 *", "1. e4 e5 2. Nf3 {7. f4} 2... Nc6 3. Bb5 *");
  expect_repair("1. e4 e5 2... Nf3 Nc6 3. Bb5 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
  expect_repair("1. e2-e4 e5 2. Ng1-f3 Nc6 2. Bf1-b5 a6 3. Ba4 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 *");
}

TEST(Renumber, NeedsNoBoardWhereTheOtherNumbersShowTheSlip) {
  expect_repair("1. e4 e4 7. e5 e5 3. e6 *", "1. e4 e4 2. e5 e5 3. e6 *");
  expect_repair("0. e4 e4 1. e5 e5 *", "1. e4 e4 2. e5 e5 *");
}

TEST(Renumber, AddsMissingNumbers) {
  expect_repair("e4 e5 Nf3 Nc6 *", "1. e4 e5 2. Nf3 Nc6 *");
  expect_repair("1. e4 e5 Nf3 Nc6 3. Bb5 *", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

TEST(Renumber, VariationsFollowTheirMoves) {
  expect_repair("0. e4 e5 1. Nf3 (1. f4 exf4 (1... d5) 2. Nf3) (2. d4) Nc6 2. Bb5 *",
                "1. e4 e5 2. Nf3 (2. f4 exf4 (2... d5) 3. Nf3) (2. d4) Nc6 3. Bb5 *");
  expect_left_alone("1. e4 e5 2. Nf3 (9. f4) Nc6 *");
}

TEST(Renumber, StartsWhereTheFenSays) {
  const std::string fen = "[FEN \"4k3/8/8/8/8/8/8/4K3 b - -";
  expect_repair(fen + " 0 40\"]\n1... Kd7 2. Kd2 *", fen + " 0 40\"]\n40... Kd7 41. Kd2 *");
  expect_repair(fen + "\"]\n20... Kd7 30. Kd2 Ke7 22. Ke2 *", fen + "\"]\n20... Kd7 21. Kd2 Ke7 22. Ke2 *");
  expect_left_alone(fen + " 0 1\"]\n20... Kd7 21. Kd2 *");
  expect_left_alone(fen + " 0 40\"]\n1... Kd7 3. Kd2 Ke7 4. Ke2 *");
}

TEST(Renumber, LeavesAGapThatMayBeOneInTheGame) {
  for (const char* const replays : {"1. e4 e5 3. Nf3 Nc6 4. Bb5 *", "1. e4 e5 3. Nf3 *", "2. e4 e5 3. Nf3 *",
                                    "1. e4 {a} 2... e5 *", "0. e4 e5 1. Nf3 Nc6 3. Bb5 a6 4. Ba4 *"})
    expect_left_alone(replays);
  expect_left_alone("1. e4 e5 3. Nxe5 Nc6 *");
  expect_left_alone("1. e4 e5 2. Nf3 3. Bb5 *");
  expect_left_alone("[Variant \"Atomic\"]\n\n1. e4 e5 3. Nf3 *");
}

}  // namespace
}  // namespace pgncheck::test
