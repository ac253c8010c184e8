#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/pseudo_terminal.h"

namespace pgncheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string faulty_game = "[White \"Réti\"]\r\r1. e4 d5\r3. exd5 Qxd5\r\r3. Nc3\t{a\r:quit\r} 1-0\r";
const auto is_checked_whole = AllOf(HasSubstr("<input>:4:1: error: expected move 2"), HasSubstr("1 error found"),
                                    HasSubstr("Réti – ?, 1-0 (White wins), 2 captures"), Not(HasSubstr("not kept")));

TEST(Prompt, GivesTheVerdictAtOnce) {
  PseudoTerminal terminal;
  EXPECT_EQ(terminal.prompt(), "pgn> ");
  EXPECT_THAT(terminal.type("1. e4 d5 2. exd5 1-0"), HasSubstr("1-0 (White wins), 1 capture\n  2. exd5"));
  EXPECT_THAT(terminal.type("1. e4 d5 3. exd5 1-0"), AllOf(HasSubstr("[move-number]"), HasSubstr("has errors")));
  EXPECT_EQ(terminal.prompt(), "pgn> ");
}

TEST(Prompt, TakesTheOptionsOfABareCommand) {
  PseudoTerminal terminal({"--json", "--legal"});
  EXPECT_THAT(terminal.type("1. e5"), HasSubstr(R"("name":"illegal-move")"));
  EXPECT_THAT(terminal.type("1. e4 *"), HasSubstr(R"("valid":true)"));
}

TEST(Prompt, NamesASlipInAnEarlierLine) {
  PseudoTerminal terminal({"--legal"});
  terminal.type("1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6");
  EXPECT_THAT(terminal.type("4. Ne5 c5 5. Nxf7"), AllOf(HasSubstr("3. Nfd2 may be Nbd2"), HasSubstr(":undo")));
}

TEST(Prompt, ShowsWhatComesNext) {
  PseudoTerminal terminal({"repl"});
  const std::pair<const char*, const char*> steps[] = {{"", "pgn> "},
                                                       {"[Event \"?\"]", "White 1> "},
                                                       {"", "White 1> "},
                                                       {"1. e4", "Black 1> "},
                                                       {"e5 (1... d5", "(White 2> "},
                                                       {"2. exd5 {or", "({comment> "},
                                                       {":-) Nxe4", "({comment> "},
                                                       {"})", "White 2> "}};
  for (const auto& [line, prompt] : steps) {
    EXPECT_THAT(terminal.type(line), Not(HasSubstr("error")));
    EXPECT_EQ(terminal.prompt(), prompt) << line;
  }
  EXPECT_THAT(terminal.type("0-1"), HasSubstr("(2. exd5, {Nxe4})"));
}

TEST(Prompt, ExplainsAFaultyLineAndDoesNotKeepIt) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.type("hello"), AllOf(HasSubstr("[no-game]"), HasSubstr("not kept")));
  terminal.type("1. e4 d5");
  for (const char* const line : {"3. exd5", "2. exd9 1-0"}) {
    EXPECT_THAT(terminal.type(line), AllOf(HasSubstr("<input>:2:"), HasSubstr("not kept")));
    EXPECT_EQ(terminal.prompt(), "White 2> ");
  }
  EXPECT_THAT(terminal.type("2. exd5 *"), AllOf(HasSubstr("1 capture"), Not(HasSubstr("error"))));
}

TEST(Prompt, WarnsOnceAndKeepsTheLine) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.type("1. 0-0"), HasSubstr("[castling-zeros]"));
  EXPECT_THAT(terminal.type("e5"), Not(HasSubstr("warning")));
  EXPECT_THAT(terminal.type(":legal"), HasSubstr("[illegal-move]"));
  EXPECT_THAT(terminal.type("2. d4"), Not(HasSubstr("error")));
  EXPECT_EQ(terminal.prompt(), "Black 2> ");
}

TEST(Prompt, SaysWhyAResultEndedNothing) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.type("1. e4 e5 { Nf3 1-0"), HasSubstr("'{' is still open"));
  EXPECT_THAT(terminal.type(":end"), HasSubstr("[unclosed-comment]"));
  EXPECT_EQ(terminal.prompt(), "pgn> ");
}

TEST(Paste, IsCheckedWhole) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.paste(faulty_game), is_checked_whole);
  EXPECT_THAT(terminal.paste(faulty_game.substr(0, faulty_game.size() - 1)), is_checked_whole);
  EXPECT_THAT(terminal.paste("1. e4 {lost\r\ne5 2. Nf3 1-0\r\n"), HasSubstr("[unclosed-comment]"));
  EXPECT_EQ(terminal.prompt(), "pgn> ");
}

TEST(Paste, IsCheckedWholeThoughTheTerminalDoesNotMarkIt) {
  PseudoTerminal terminal;
  const std::string game = "[White \"Réti\"]\r\n\r\n1. e4 d5\r\n3. exd5 Qxd5\r\n\r\n3. Nc3 1-0";
  EXPECT_THAT(terminal.send(game + "\r\n"), is_checked_whole);
  terminal.press(game);
  terminal.until("3. Nc3 1-0");
  EXPECT_THAT(terminal.type(""), is_checked_whole);
}

TEST(Paste, MayBeUnfinishedAndGoesInAtTheCursor) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.paste("1. e4 e5\r3. Nf3\r"), HasSubstr("[move-number]"));
  terminal.press("{}\x02");
  EXPECT_THAT(terminal.paste("Nxe5\rQxe5"), Not(HasSubstr("error")));
  terminal.press("\x1B[200~Nxe\x1B[201~");
  EXPECT_THAT(terminal.type("4 *"), HasSubstr("{Nxe5, Qxe5}, 3... Nxe4"));
}

TEST(Paste, StaysText) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.paste("1. e4 {\x1B[2J\x04\x01 Nxe4} *\r"),
              AllOf(HasSubstr("<U+001B>[2J"), Not(HasSubstr("\x1B[2J")), HasSubstr("1 capture")));
}

TEST(Keys, EditCharactersAndRecallLines) {
  PseudoTerminal terminal;
  EXPECT_THAT(terminal.type("White \"Ré♞😀\x7F\x7Fti\"] *\x01["), HasSubstr("Game 1: Réti – ?"));
  terminal.type("2. exd5");
  EXPECT_THAT(terminal.type("\x1B[A *\x01\x1B[3~1"), HasSubstr("  1. exd5"));
}

TEST(Keys, InterruptDropsTheEntry) {
  PseudoTerminal terminal;
  terminal.type("1. exd5 {");
  terminal.press("half");
  terminal.until("half");
  terminal.send("\x03");
  EXPECT_EQ(terminal.prompt(), "pgn> ");
  EXPECT_THAT(terminal.type("1. e4 *"), HasSubstr("0 captures\n"));
}

TEST(Keys, EndOfInputChecksWhatIsLeftAndLeaves) {
  PseudoTerminal terminal;
  terminal.type("1. e4");
  EXPECT_FALSE(terminal.is_as_it_was());
  terminal.press("\x04");
  EXPECT_THAT(terminal.until("\x1B[?2004l"), HasSubstr("[missing-result]"));
  EXPECT_EQ(terminal.wait_for_exit(), 0);
  EXPECT_TRUE(terminal.is_as_it_was());
}

TEST(Terminal, IsRestoredWhenTheProgramIsEnded) {
  PseudoTerminal terminal;
  terminal.signal(SIGWINCH);
  EXPECT_THAT(terminal.type("1. e4 *"), HasSubstr("Game 1"));
  terminal.signal(SIGTERM);
  terminal.until("\x1B[?2004l");
  EXPECT_EQ(terminal.wait_for_exit(), 128 + SIGTERM);
  EXPECT_TRUE(terminal.is_as_it_was());
}

TEST(Terminal, MayBeDumb) {
  PseudoTerminal terminal({}, "dumb");
  terminal.type("1. e4");
  EXPECT_THAT(terminal.type("3. d4"), AllOf(HasSubstr("not kept"), Not(HasSubstr("\x1B"))));
  terminal.send("\x03");
  EXPECT_EQ(terminal.prompt(), "pgn> ");
  terminal.press(":quit\r");
  EXPECT_EQ(terminal.wait_for_exit(), 0);
}

}  // namespace
}  // namespace pgncheck::test
