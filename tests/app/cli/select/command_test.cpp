#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string game_of(const std::string& white, const std::string& moves, const std::string& end = "\n") {
  return fmt::format("[White \"{0}\"]{2}[Black \"Keres\"]{2}{2}{1}{2}{2}", white, moves, end);
}

class Select : public testing::Test, public Workspace {
 public:
  const std::string tal = game_of("Tal", "1.e4  e5 {caf\xE9} 2.0-0 1-0", "\r\n");
  const std::string euwe = game_of("Euwe", "1. d4 d5 0-1");
  const std::string broken = game_of("Fine", "1. c4 c5 3. g3 *");

  Select() { write("a.pgn", tal + euwe + broken); }
};

TEST_F(Select, WritesTheChosenGamesByteForByteAndSaysHowMany) {
  const Ran ran = run("pgncheck select --where 'White != Euwe' --where 'valid = true' a.pgn");
  EXPECT_EQ(ran.out, tal);
  EXPECT_EQ(ran.err, "Kept 1 of 3 games.\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(run("pgncheck select --game 2 a.pgn - < a.pgn").out, euwe + euwe);
  EXPECT_EQ(run("gzip < a.pgn | pgncheck select -q --position 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b'").out,
            euwe);
  EXPECT_EQ(run("pgncheck select --game 9 a.pgn").out, "");
}

TEST_F(Select, ReportsTheErrorsOfTheGamesThatItKeeps) {
  const Ran ran = run("pgncheck select --short --game 1,3 a.pgn");
  EXPECT_EQ(ran.out, tal + broken);
  EXPECT_EQ(ran.err,
            "a.pgn:14:10: error: expected move 2, found move 3 [move-number]\nKept 2 of 3 games, 1 with errors.\n");
  EXPECT_EQ(ran.status, 1);
  write("b.pgn", broken + euwe + broken);
  const Ran missing = run("pgncheck select --unique --game 2 gone.pgn b.pgn");
  EXPECT_EQ(missing.out, euwe);
  EXPECT_EQ(missing.err,
            "pgncheck: error: cannot read gone.pgn: No such file or directory\n"
            "Kept 1 of 3 games; 0 duplicates left out.\n");
  EXPECT_EQ(missing.status, 2);
}

TEST_F(Select, KeepsTheEncodingAndItsMark) {
  write("mark.pgn", "\xEF\xBB\xBF" + euwe + game_of("Réti", "1. Nf3 *"));
  EXPECT_EQ(run("pgncheck select --game 2 mark.pgn").out, "\xEF\xBB\xBF" + game_of("Réti", "1. Nf3 *"));
  EXPECT_EQ(run("iconv -f UTF-8 -t UTF-16LE mark.pgn | pgncheck select --unique --where 'White ~ réti'").out,
            run("pgncheck select --game 2 mark.pgn | iconv -f UTF-8 -t UTF-16LE").out);
}

TEST_F(Select, WithoutAChoiceEveryCaseStaysAsItIs) {
  const Ran ran = run(fmt::format(
      "for file in '{}'/*.pgn; do pgncheck --summary $file 2>&1 | grep -q '^Games: 0' && continue; echo -n .\n"
      "pgncheck select $file 2>/dev/null | cmp - $file >&2; done",
      source_path("tests/golden/cases").string()));
  EXPECT_GT(ran.out.size(), 100);
  EXPECT_EQ(ran.err, "");
}

TEST_F(Select, GamesThatWereApartStayApart) {
  write("b.pgn", "1. e4 1-0");
  write("c.pgn", "[Event \"only tags\"]\n");
  write("d.pgn", "1. d4 {open *");
  EXPECT_THAT(run("pgncheck select b.pgn b.pgn c.pgn b.pgn d.pgn b.pgn a.pgn | pgncheck --summary").out,
              HasSubstr("Games: 9\n"));
}

TEST_F(Select, PassesOnBytesOfUnknownEncodingAndSaysSoOnceWhenItJoins) {
  write("b.pgn", tal + tal);
  EXPECT_EQ(run("pgncheck select -q b.pgn").err, "");
  const Ran ran = run("pgncheck select -q b.pgn -", game_of("Réti", "1. Nf3 *"));
  EXPECT_EQ(ran.out, tal + tal + game_of("Réti", "1. Nf3 *"));
  EXPECT_THAT(ran.err, testing::MatchesRegex("pgncheck: warning: b.pgn, line 4: [^\n]*--encoding[^\n]*\n"));
}

TEST_F(Select, EachGameIsInOneOutputAndEachRemovalHasBothPlaces) {
  const std::string noted = game_of("Tal", "1. e4 e5 {a} 2. O-O 1-0");
  const std::string other = game_of("Tal", "1. e4 e5 {b} 2. O-O 1-0");
  const std::string bare = game_of("Tal, M", "1. e4 e5 2. 0-0 1-0");
  const std::string rated = "[WhiteElo \"2600\"]\n" + euwe;
  write("b.pgn", noted + euwe);
  const Ran ran = run("pgncheck select --duplicates rest.pgn b.pgn -", bare + other + rated + rated);
  EXPECT_EQ(ran.out, noted + other + rated);
  EXPECT_EQ(read("rest.pgn"), euwe + bare + rated);
  EXPECT_EQ(ran.err,
            "b.pgn:6:1: note: game 2 is a copy of <stdin>:11 (game 3), which has more tags\n"
            "<stdin>:1:1: note: game 1 is a copy of b.pgn:1 (game 1), which is more annotated\n"
            "<stdin>:6:1: note: game 2 is the same game as b.pgn:1 (game 1), but neither can replace the other, so "
            "both are kept; --merge makes one game of them\n"
            "<stdin>:17:1: note: game 4 is a copy of <stdin>:11 (game 3), which comes first\n"
            "Kept 3 of 6 games; 3 duplicates written to rest.pgn.\n");
  EXPECT_EQ(run("pgncheck select --unique <(cat a.pgn) a.pgn <(xz < a.pgn)").out, read("a.pgn"));
  EXPECT_THAT(run("pgncheck select --unique --warning-limit 1 a.pgn a.pgn").err, HasSubstr("2 notes left out"));
}

TEST_F(Select, ThreadsAndPiecesChangeNothing) {
  std::string pgn;
  for (int serial = 0; serial < 12'000; ++serial) {
    pgn += "[Date \"1959.09.07\"]\n" +
           game_of(fmt::format("p{}", serial % 5000),
                   fmt::format("1. e4 e5 {}*", serial % 3 == 0 ? "2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O " : ""));
  }
  write("many.pgn", pgn);
  const std::string command = "pgncheck select --duplicates rest.pgn --game 2- many.pgn ";
  const Ran one = run(command + "-j 1");
  const std::string rest = read("rest.pgn");
  EXPECT_THAT(one.err, EndsWith("Kept 5,000 of 12,000 games; 6,999 duplicates written to rest.pgn.\n"));
  const Ran many = run(command + "-j 4 --piece-size 5000");
  EXPECT_TRUE(many.out == one.out && many.err == one.err && read("rest.pgn") == rest);
}

TEST_F(Select, NeverReadsWhatItWrites) {
  EXPECT_EQ(run("pgncheck select --duplicates a.pgn .").status, 2);
  EXPECT_EQ(run("pgncheck select a.pgn >> a.pgn").status, 2);
  EXPECT_EQ(read("a.pgn"), tal + euwe + broken);
  EXPECT_EQ(run("pgncheck select --game 2 . > z.pgn").status, 0);
  EXPECT_EQ(read("z.pgn"), euwe);
}

TEST_F(Select, NoticesAFileThatChangesBetweenItsTwoReadings) {
  const Ran ran =
      run("mkfifo late; (exec 3> late; sed -i s/Euwe/Aljechin/ a.pgn) & pgncheck select --unique a.pgn late");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("a.pgn changed while --unique read it"));
}

TEST_F(Select, AMalformedConditionGetsACaretAndAMissingTagAWarning) {
  const Ran ran = run("pgncheck select --where 'WhiteElo => 2000' a.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "");
  EXPECT_EQ(ran.err,
            "pgncheck: error: --where: '=>' is not an operator; did you mean '>='?\n"
            "    1 | WhiteElo => 2000\n      |          ^~\n      |          >=\n");
  EXPECT_EQ(run("pgncheck select --where 'Whit = Tal' a.pgn").err,
            "pgncheck: warning: no game has the tag 'Whit'; did you mean 'White'?\nKept 0 of 3 games.\n");
}

}  // namespace
}  // namespace pgncheck::test
