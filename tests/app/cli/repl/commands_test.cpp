#include <gmock/gmock.h>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Ran piped(std::string_view lines, const std::string& command = "repl") {
  return Workspace().run("pgncheck " + command, lines);
}

TEST(Pipe, GivesWhatTheCheckGives) {
  for (const std::string options : {"", " --json", " --legal --short"}) {
    for (const char* const game :
         {"[Event \"?\"]\n\n1. e4 d5\n3. exd5 {1-0\n:-)}\n\nQd5 1-0\n", "1. e4\n", "hello\n"}) {
      const Ran ran = piped(game, "repl" + options);
      const Ran checked = piped(game, "--stdin-name '<input>'" + options);
      EXPECT_EQ(ran.out, checked.out);
      EXPECT_EQ(ran.err, checked.err);
      EXPECT_EQ(ran.status, 1);
    }
  }
}

TEST(Pipe, GivesEachGameItsVerdict) {
  const Ran ran = piped("1. exd5\r\n1-0\r\n:json\r1. e4 0-1\n:text\n1. d4 *\n{Nxd4}");
  EXPECT_THAT(ran.out, testing::ContainsRegex("1\\. exd5.*\"winner\":\"black\".*unfinished.*\\{Nxd4\\}"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(piped("").out, "");
}

TEST(Commands, LookAtTheEntryOrTheLastOne) {
  for (const std::string game : {"1. e4 d5 2. exd5\n", "1. e4 d5 2. exd5 *\n"}) {
    const auto out = [&](const std::string& command) { return piped(game + command + "\n:reset\n").out; };
    const std::size_t verdict = out("").size();
    EXPECT_THAT(out(":captures").substr(verdict), HasSubstr("1 capture\n  2. exd5"));
    EXPECT_THAT(out(":board"), HasSubstr("FEN: rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2\n"));
    EXPECT_THAT(out(":json\n:b"), HasSubstr("{\"fen\":\"rnbqkbnr/ppp1pppp/8/3P4/"));
    EXPECT_EQ(out(":trace").substr(verdict), piped(game, "trace").out);
    EXPECT_EQ(out(":tokens").substr(verdict), piped(game, "trace --tokens").out);
  }
}

TEST(Commands, UndoTakesBackLinesAlsoAfterAVerdict) {
  const Ran ran = piped("1. exd5\nQxd5\n\n2. Nxd5 1-0\n:undo\n:undo\nBxd5 0-1\n");
  EXPECT_THAT(ran.out, HasSubstr("1. exd5, 1... Bxd5\n"));
  EXPECT_EQ(ran.err, "Took back '2. Nxd5 1-0'.\nTook back 'Qxd5'.\n");
  EXPECT_THAT(piped("1. e4\n:undo\n:undo\n").err, HasSubstr("nothing has been entered"));
}

TEST(Commands, LegalSwitches) {
  EXPECT_EQ(piped(":legal\n1. e5 *\n").status, 1);
  EXPECT_EQ(piped(":legal\n:legal\n1. e5 *\n").status, 0);
  EXPECT_EQ(piped(":legal on\n:legal on\n1. e5 *\n").status, 1);
  EXPECT_EQ(piped(":legal off\n1. e5 *\n", "repl --legal").status, 0);
}

TEST(Commands, ResetForgetsAndQuitLeaves) {
  const Ran ran = piped("1. exd5 {\n:reset\n1. e4 *\n:quit\n1. Nxe4 *\n");
  EXPECT_THAT(ran.out, AllOf(HasSubstr("0 captures"), Not(HasSubstr("x"))));
  EXPECT_EQ(ran.status, 0);
}

TEST(Commands, LoadChecksAFile) {
  const Workspace workspace;
  workspace.write("a game.pgn", "1. e4 d5\n3. exd5 1-0");
  const Ran ran = workspace.run("gzip a*; HOME=$PWD pgncheck repl", ":load \"~/a game.pgn.gz\"\n:undo\n2. Nxd5 *\n");
  EXPECT_THAT(ran.err, HasSubstr("a game.pgn.gz:2:1: error: expected move 2"));
  EXPECT_THAT(ran.out, AllOf(HasSubstr("3. exd5"), HasSubstr("2. Nxd5")));
}

TEST(Commands, HelpListsThemAll) {
  const std::string help = piped(":help\n").out;
  for (const std::string name : {"help", "load", "captures", "board", "trace", "tokens", "undo", "end", "legal", "json",
                                 "text", "reset", "quit"})
    EXPECT_THAT(help, HasSubstr("  :" + name + " "));
}

TEST(Commands, ExplainTheirMisuseAndGoOn) {
  const std::pair<std::string, const char*> cases[] = {{":no\x1B[2J", "no command ':no<U+001B>[2J'"},
                                                       {":t", "could be :trace or :tokens or :text"},
                                                       {":quit now", "takes nothing"},
                                                       {":legal maybe", "'on', 'off'"},
                                                       {":load", "needs the name"},
                                                       {":load gone.pgn", "cannot read gone.pgn"},
                                                       {":load -", "cannot read ./-"},
                                                       {"{a}\n:load a.pgn", "unfinished"},
                                                       {":captures", "nothing has been entered"},
                                                       {":end", "no game is unfinished"},
                                                       {"1. e5 *\n:board", "cannot be replayed"}};
  for (const auto& [lines, message] : cases) {
    const Ran ran = piped(lines + "\n1. exd5 *\n");
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_THAT(ran.out, HasSubstr("1. exd5"));
    EXPECT_EQ(ran.status, 2);
  }
}

}  // namespace
}  // namespace pgncheck::test
