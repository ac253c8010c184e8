// Output that cannot be written, the log and the progress line.

#include "app/cli/check/progress.h"
#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

using Output = CheckTest;

TEST_F(Output, ToAClosedPipeEndsQuietlyEvenIfInputNeverDoes) {
  for (const std::string setup : {"", "trap '' PIPE; "}) {
    for (const char* options : {"--text -j 1", "--json -j 2", "--jsonl -j 2"}) {
      const Ran ran = run(setup + R"(yes $'[Round "1"]\n\n1. e4 *\n' 2>/dev/null | pgncheck )" + options +
                          " | head -c 1; exit ${PIPESTATUS[1]}");
      EXPECT_EQ(ran.err, "") << setup << options;
      EXPECT_EQ(ran.status, 141) << setup << options;
    }
  }
}

TEST_F(Output, ToAFullDiskIsStatusTwo) {
  write("long.pgn", repeated("[Round \"1\"]\n\n" + sound_game, 2000));
  for (const std::string arguments :
       {"sound.pgn", "--summary sound.pgn", "--json sound.pgn", "--sarif sound.pgn", "--github error.pgn",
        "--jsonl -j 2 --piece-size 4096 long.pgn", "--help", "explain"}) {
    const Ran ran = check(arguments + " >/dev/full");
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_EQ(ran.err, "pgncheck: error: cannot write standard output: No space left on device\n") << arguments;
  }
  EXPECT_EQ(check("warning.pgn 2>/dev/full").status, 2);
  EXPECT_EQ(run("ulimit -f 1; pgncheck long.pgn >report.txt").status, 2);
}

TEST_F(Output, OfTheLogGoesToStandardErrorAndChangesNothingElse) {
  const Ran once = check("--json -v sound.pgn");
  EXPECT_EQ(once.out, check("--json sound.pgn").out);
  EXPECT_THAT(once.err,
              AllOf(StartsWith("pgncheck: info: "), HasSubstr("read 1 game from sound.pgn"), Not(HasSubstr("debug"))));
  EXPECT_THAT(check("-qvv sound.pgn").err, HasSubstr("pgncheck: debug: "));
}

TEST(ProgressLine, GivesBytesGamesRateAndTimeLeft) {
  EXPECT_EQ(progress_line({1'200'000'000, 30'000'000'000, 512'000, 2}),
            "1.2 GB of 30.0 GB, 512,000 games, 600.0 MB/s, 0:48 left");
  EXPECT_THAT(progress_line({1'000'000, 3'726'000'000, 1, 1}), EndsWith("1 game, 1.0 MB/s, 1:02:05 left"));
  EXPECT_EQ(progress_line({5'000'000, std::nullopt, 7, 2}), "5.0 MB, 7 games, 2.5 MB/s");
  EXPECT_THAT(progress_line({2'000'000, 1'000'000, 7, 1}), EndsWith(" 0:00 left")) << "the file grew";
}

TEST_F(Output, ShowsProgressOnlyOnATerminalAndErasesIt) {
  // The first part overfills the pipe, so the pause starts after the program has.
  write("part.pgn", repeated("[Round \"1\"]\n\n{" + std::string(1000, 'a') + "} " + sound_game, 1500));
  const std::string slowly = "(cat part.pgn; sleep 0.6; cat part.pgn) | pgncheck --summary --color never";
  const std::string shown = on_terminal(slowly + " 2>log >/dev/null & " + slowly + "; wait");
  EXPECT_THAT(shown, AllOf(HasSubstr(" games, "), HasSubstr("MB/s\x1B[K\r\x1B[KGames: 3000")));
  EXPECT_EQ(read("log"), "");
}

}  // namespace
}  // namespace pgncheck::test
