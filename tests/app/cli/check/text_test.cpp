#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

using TextFormat = CheckTest;

TEST_F(TextFormat, ListsEachGameAndThenTheTotals) {
  const Ran ran = check("",
                        "[White \"Morphy\"]\n[Black \"Anderssen\"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 a6 {4. Nxd5} 1-0\n\n"
                        "1. d4 1/2-1/2\n");
  EXPECT_EQ(ran.out,
            "Game 1: Morphy – Anderssen, 1-0 (White wins), 3 captures (2 played, 1 in comments and variations)\n"
            "  2. exd5, 2... Qxd5, {4. Nxd5}\n"
            "Game 2: 1/2-1/2 (draw), 0 captures\n"
            "\n"
            "Captures per game: [3, 0]\n"
            "Total captures: 3\n"
            "Winners: [white, draw]\n");
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.status, 0);
}

TEST_F(TextFormat, SendsDiagnosticsToStandardErrorAndStillReportsTheGame) {
  const Ran ran = check("--text error.pgn");
  EXPECT_THAT(ran.err, AllOf(StartsWith("error.pgn:1:10: error: "), HasSubstr(" [move-number]\n    1 | 1. e4"),
                             HasSubstr("\nerror.pgn:1:1: note: "), EndsWith("1 error found.\n")));
  EXPECT_THAT(ran.out, StartsWith("Game 1: 0-1 (Black wins), 0 captures, has errors\n"));
  EXPECT_EQ(ran.status, 1);
}

TEST_F(TextFormat, KeepsBothStreamsInOrder) {
  const std::string both = check("2>&1", sound_game + game_with_error + sound_game).out;
  EXPECT_LT(both.find("Game 1"), both.find("error:"));
  EXPECT_LT(both.find("error:"), both.find("Game 2"));
}

TEST_F(TextFormat, SummaryKeepsTotalsAndDiagnostics) {
  const Ran ran = check("--summary sound.pgn error.pgn");
  EXPECT_EQ(ran.out, "Games: 2\nPlies: 8\nTotal captures: 2\nWinners: white 1, black 1, draw 0, none 0\n");
  EXPECT_THAT(ran.err, HasSubstr("[move-number]"));
}

TEST_F(TextFormat, QuietKeepsOnlyDiagnostics) {
  const Ran ran = check("--quiet --summary sound.pgn error.pgn");
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, AllOf(StartsWith("error.pgn:1:10: error: "), Not(HasSubstr("found.\n"))));
  EXPECT_EQ(check("-q sound.pgn").err, "");
}

TEST_F(TextFormat, ShortIsOneLineForEachDiagnosticWithNoLimit) {
  const Ran ran = check("--short", repeated(game_with_error + game_with_warning, 120));
  EXPECT_EQ(occurrences(ran.err, "\n"), 240);
  EXPECT_EQ(occurrences(ran.err, "]\n"), 240);
}

TEST_F(TextFormat, ClosingListsBecomeTalliesPastAThousandGames) {
  EXPECT_THAT(check("", repeated(sound_game, 1000)).out, EndsWith(", white, white]\n"));
  EXPECT_THAT(check("", repeated(sound_game, 1000) + "1. e4 *").out,
              EndsWith("\nCaptures per game: 0 in 1 game, 2 in 1000\nTotal captures: 2000\n"
                       "Winners: white 1000, black 0, draw 0, none 1\n"));
}

TEST_F(TextFormat, ControlCharactersNeverReachTheTerminal) {
  write("\x1B[2J.pgn", "[White \"\x1B]0;x\a\xC2\x9B\"]\n\n1. e4 \x1B[31m\b e5 3. d4 *\n");
  for (const std::string format : {"--text -v", "--short", "--json", "--jsonl", "--sarif", "--github"}) {
    const std::string all = check(format + " . $'missing\\e' 2>&1").out;
    EXPECT_EQ(all.find_first_of("\x1B\a\b\x9B"), std::string::npos) << format;
    EXPECT_THAT(all, HasSubstr("move-number")) << format;
  }
}

using Limits = CheckTest;

TEST_F(Limits, TextPrintsAHundredErrorsAndTenWarningsOfEachName) {
  write("many.pgn", repeated(game_with_error, 103) + repeated(game_with_warning + "1. nf3 *\n", 12));
  const std::string printed = check("many.pgn").err;
  EXPECT_EQ(occurrences(printed, ": error: "), 100);
  EXPECT_EQ(occurrences(printed, "[castling-zeros]"), 10);
  EXPECT_EQ(occurrences(printed, "[letter-case]"), 10);
  EXPECT_THAT(printed,
              AllOf(HasSubstr("3 errors and 4 warnings left out"), HasSubstr("103 errors and 24 warnings found")));
  EXPECT_EQ(occurrences(check("--error-limit 0 many.pgn").err, "]\n"), 127);
  EXPECT_EQ(occurrences(check("--warning-limit 0 many.pgn").err, "]\n"), 124);
  EXPECT_EQ(report("many.pgn").at("diagnostics").size(), 127U);
}

TEST_F(Limits, CutWhatIsPrintedAndNeverWhatIsCounted) {
  write("many.pgn", repeated(game_with_error + game_with_warning, 5) + sound_game);
  const json whole = report("many.pgn");
  const json limited = report("--error-limit 2 --warning-limit 1 many.pgn");
  EXPECT_EQ(each(limited.at("diagnostics"), "game"), "[1,2,3]");
  EXPECT_EQ(limited.at("summary").dump(), whole.at("summary").dump());
  EXPECT_EQ(limited.at("games").dump(), whole.at("games").dump());
  EXPECT_EQ(occurrences(check("--error-limit=2 many.pgn many.pgn").err, ": error: "), 2);
}

using Warnings = CheckTest;

TEST_F(Warnings, AreAllowedUnlessMadeErrors) {
  EXPECT_EQ(check("warning.pgn").status, 0);
  const Ran strict = check("-Werror warning.pgn");
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.err, StartsWith("warning.pgn:1:13: error: "));
  EXPECT_EQ(each(report("-Werror warning.pgn sound.pgn").at("games"), "valid"), "[false,true]");
  EXPECT_EQ(check("-Werror=castling-zeros warning.pgn").status, 1);
  EXPECT_EQ(check("-Werror -Wno-error=castling-zeros warning.pgn").status, 0);
}

TEST_F(Warnings, AreTurnedOffAndOnByNameInOrder) {
  EXPECT_EQ(check("-Werror -Wno-castling-zeros warning.pgn").err, "");
  EXPECT_EQ(report("-Wno-castling-zeros warning.pgn").at("summary").at("warnings").dump(), "0");
  EXPECT_THAT(check("-Wno-castling-zeros warning.pgn -Wcastling-zeros").err, HasSubstr("[castling-zeros]"));
  EXPECT_EQ(each(report("-Wtag-roster sound.pgn").at("diagnostics"), "name"), R"(["tag-roster"])");
}

TEST_F(Warnings, DependOnWhatIsChecked) {
  EXPECT_EQ(check("", "1. e4 e4 1-0").status, 0);
  EXPECT_EQ(check("--legal", "1. e4 e4 1-0").status, 1);
  EXPECT_THAT(check("--pedantic sound.pgn").err, HasSubstr("[tag-roster]"));
  EXPECT_EQ(check("--dialect simple warning.pgn").status, 1);
  EXPECT_EQ(check("--dialect simple --dialect standard warning.pgn").status, 0);
}

class Colour : public CheckTest {
 public:
  bool is_used(const std::string& environment, const std::string& option = "") const {
    return run(environment + " pgncheck error.pgn " + option).err.find('\x1B') != std::string::npos;
  }
};

TEST_F(Colour, FollowsTheOptionThenTheEnvironment) {
  EXPECT_FALSE(is_used(""));
  EXPECT_TRUE(is_used("FORCE_COLOR=1"));
  EXPECT_TRUE(is_used("NO_COLOR= FORCE_COLOR=1"));
  EXPECT_FALSE(is_used("FORCE_COLOR=0"));
  EXPECT_FALSE(is_used("NO_COLOR=1 FORCE_COLOR=1"));
  EXPECT_TRUE(is_used("NO_COLOR=1", "--color always"));
  EXPECT_FALSE(is_used("FORCE_COLOR=1", "--color=never"));
}

TEST_F(Colour, IsForEachStreamThatIsATerminal) {
  EXPECT_THAT(on_terminal("pgncheck error.pgn >report.txt"), HasSubstr("\x1B[1;31merror"));
  EXPECT_THAT(read("report.txt"), AllOf(HasSubstr("Game 1"), Not(HasSubstr("\x1B"))));
  for (const std::string environment : {"NO_COLOR=1", "TERM=dumb"}) {
    EXPECT_THAT(on_terminal(environment + " pgncheck error.pgn"), AllOf(HasSubstr("error"), Not(HasSubstr("\x1B"))));
  }
}

TEST_F(Colour, NeverEntersAFormatForPrograms) {
  for (const std::string format : {"--json", "--jsonl", "--sarif", "--github"}) {
    EXPECT_EQ(check(format + " --color always error.pgn").out, check(format + " error.pgn").out);
  }
}

}  // namespace
}  // namespace pgncheck::test
