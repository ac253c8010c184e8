#include <gmock/gmock.h>

#include "app/engine/fix/repair.h"
#include "tests/support/pseudo_terminal.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

void expect_fix(std::string_view from, std::string_view to, const RepairOptions& repair) {
  EXPECT_EQ(repaired(from, {.legal = true}, repair), to);
  EXPECT_EQ(repaired(to, {.legal = true}, repair), to);
}

TEST(Unsafe, AppliesAClearWinnerAndRecordsWhatWasWritten) {
  expect_fix("1. d4 d5 2. Nf3 Nf6 3. Nd2!? e6 4. Ne5 *", "1. d4 d5 2. Nf3 Nf6 3. Nbd2!? {[%written Nd2]} e6 4. Ne5 *",
             {.unsafe = true});
  expect_fix("1. e4 e5 2. Nf3 3. Bb5 a6 4. Bxc6 *", "1. e4 e5 2. Nf3 Nc6 {[%written nothing]} 3. Bb5 a6 4. Bxc6 *",
             {.unsafe = true});
  expect_fix("1. d4 d5 2. Nf3 Nf6 3. Nd2 *", "1. d4 d5 2. Nf3 Nf6 3. Nd2 *", {.unsafe = true});
}

TEST(Unsafe, PutsALostMoveAfterItsOwnNumber) {
  expect_fix("1. e4 e5 2. Nf3 {a} 2... {b} 3. Bb5 a6 4. Bxc6 *",
             "1. e4 e5 2. Nf3 {a} 2... Nc6 {[%written nothing]} {b} 3. Bb5 a6 4. Bxc6 *", {.unsafe = true});
}

TEST(Unsafe, LeavesWhatNothingAfterItConfirms) {
  for (const std::string pgn : {"1. e4 e5 2. Nf3 Nc6 4. Bc4 1-0", "1. e4 e6 2. Nc3 2. Nc3 1-0", "1. e4 } e5 *"})
    EXPECT_EQ(repaired(pgn, {}, {.unsafe = true}), pgn);
}

TEST(Unsafe, RecordsAResultThatItOverturns) {
  expect_fix("[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0",
             "[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# {[%written 1-0]} 0-1", {.unsafe = true});
}

TEST(Unsafe, CountsAFalseSignOnceThoughItIsWrittenTwice) {
  EXPECT_THAT(repaired("1. e4 c5 2. Nf3 d6 3. Bb5+ Nc6 4. O-O Nf6 5. Re1 Nd7 6. c3 (6. Bxc6+ bxc6) e6 7. Bxc6+ bxc6 *",
                       {.legal = true}, {.unsafe = true}),
              HasSubstr("5. Re1 Nd7 6. c3"));
}

TEST(Unsafe, KeepsCommentsWithTheirMoves) {
  expect_fix("1. e4 {a} e5 {b} 1. e4 {a} e5 {b} 2. Nf3 *", "1. e4 {a} e5 {b} {[%written e4]} {[%written e5]} 2. Nf3 *",
             {.unsafe = true});
  expect_fix("1. e4 e5 2. Nf3 {a}  {b} 3. Bb5 a6 4. Bxc6 *",
             "1. e4 e5 2. Nf3 {a} 2... Nc6 {[%written nothing]}  {b} 3. Bb5 a6 4. Bxc6 *", {.unsafe = true});
}

TEST(Unsafe, ARecordCountsAsNoCapture) {
  const Text text(repaired("1. e4 d5 2. exd6 Qxd5 3. Nc3 Qa5 *", {.legal = true}, {.unsafe = true}));
  EXPECT_THAT(std::string(text.begin(), text.end()), HasSubstr("exd5 {[%written exd6]}"));
  EXPECT_EQ(parse(text).totals.captures, 2);
}

TEST(Scoresheets, AreWrittenAsPgn) {
  expect_fix("[Result \"*\"]\n\n1) e4 d5 2) ed e5 3) bc4 c6 4) resigns\n",
             "[Result \"0-1\"]\n\n1. e4 d5 2. exd5 e5 3. Bc4 c6 {resigns} 0-1\n", {});
}

TEST(Scoresheets, MayBeRowsOfASpreadsheet) {
  for (const char separator : {',', ';'}) {
    std::string sheet = "No|White|Black\r\n1|e4|d5\r\n2|ed|Qd5\r\n3|Nc3|\r\n1-0\r\n";
    std::replace(sheet.begin(), sheet.end(), '|', separator);
    EXPECT_THAT(repaired(sheet, {.legal = true}, {}), HasSubstr("\r\n1 e4 d5\r\n2 exd5 Qxd5\r\n3 Nc3\r\n1-0\r\n"));
  }
}

TEST(Scoresheets, APawnsLetterStaysWhereAnotherPieceStandsOnItsSquare) {
  for (const char* const code : {"en", "de"}) {
    EXPECT_EQ(repaired("1. e4 e5 2. Pd1-h5 *", {.reading = {.language = find_language(code)}}), "1. e4 e5 2. Pd1h5 *");
  }
}

TEST(Salvage, MakesACommentOfWhatCannotBePlayed) {
  expect_fix("1. e4 e5 2. Nf3 Nc6 3. Ke4 {[%clk 0:01:00]} Kd5 1-0",
             "1. e4 e5 2. Nf3 Nc6 {3. Ke4 ([%clk 0:01:00]) Kd5} 1-0", {.salvage = true});
  expect_fix("1. e4 e5 (1... Ke7 2. d4) (1... d6 2. Kd4 c5) 2. Nf3 {ok} 2... Nc5 ; late\n*",
             "1. e4 e5 {(1... Ke7 2. d4)} (1... d6 {2. Kd4 c5}) 2. Nf3 {ok} {2... Nc5 ; late}\n*", {.salvage = true});
  expect_fix("1. e5 e4 *", "{1. e5 e4} *", {.salvage = true});
  expect_fix("1. e5 e4", "{1. e5 e4} *", {.salvage = true});
}

class Interactive : public testing::Test {
 protected:
  Interactive() { here.write("a.pgn", first + second); }
  PseudoTerminal start() const { return PseudoTerminal({"fix", "--interactive", "--write", here.path("a.pgn")}); }

  const Workspace here;
  const std::string first = "1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. Ne5 *\n\n";
  const std::string mended = "1. d4 d5 2. Nf3 Nf6 3. Nbd2 {[%written Nfd2]} e6 4. Ne5 *\n\n";
  const std::string second = "1. e4 e5 2. Bc5 *\n";
};

TEST_F(Interactive, TakesANumberAndATypedMove) {
  PseudoTerminal terminal = start();
  EXPECT_THAT(terminal.type("1"),
              AllOf(HasSubstr("Bc5 is illegal"), HasSubstr("a b c d e f g h"), HasSubstr("  1) 2. Bc5 may be")));
  EXPECT_THAT(terminal.type("Bh6"), HasSubstr("2. Bh6 cannot be played"));
  EXPECT_THAT(terminal.type("9"), HasSubstr("neither a choice nor a move"));
  terminal.press("Ba6\r");
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_EQ(here.read("a.pgn"), mended + "1. e4 e5 2. Ba6 {[%written Bc5]} *\n");
}

TEST_F(Interactive, KeepsTheAnswersSoFarOnCtrlCAndQuit) {
  for (const char* const keys : {"\x03", "quit\r", "\x04", "s\r"}) {
    here.write("a.pgn", first + second);
    PseudoTerminal terminal = start();
    terminal.type("3. Nbd2");
    terminal.press(keys);
    EXPECT_EQ(terminal.wait_for_exit(), 1);
    EXPECT_EQ(here.read("a.pgn"), mended + second);
    EXPECT_TRUE(terminal.is_as_it_was());
  }
}

TEST_F(Interactive, ReadsAnswersFromAPipeAndAsksAboutOtherGuessesToo) {
  here.write("b.pgn", "1. e4 e5 3. Nf3 *\n\n1. e4 e5 2. Nf3 3. Bb5 *\n\n" + first);
  EXPECT_EQ(here.run("pgncheck fix --interactive b.pgn", "1\r\na6\r\nNbd2\r\n").out,
            "1. e4 e5 2. Nf3 *\n\n1. e4 e5 2. Nf3 a6 {[%written nothing]} 3. Bb5 *\n\n" + mended);
  EXPECT_EQ(here.run("pgncheck fix --interactive", first).status, 2);
}

}  // namespace
}  // namespace pgncheck::test
