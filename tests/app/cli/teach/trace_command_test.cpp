#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/teach/trace/trace.h"
#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class TraceCommand : public testing::Test {
 protected:
  json events(const std::string& arguments, std::string_view input = "") const {
    return json::parse(here.run("pgncheck trace --json " + arguments, input).out)["events"];
  }

  static std::vector<json> returned(const json& events, const std::string& symbol, const std::string& attribute) {
    std::vector<json> values;
    for (const json& event : events) {
      if (event["event"] == "exit" && event["symbol"] == symbol) values.push_back(event["synthesized"][attribute]);
    }
    return values;
  }

  // Small games with so many blanks after them that the file takes several windows.
  void write_long_file() const {
    std::string pgn;
    for (int index = 1; index <= 40; ++index)
      pgn += "[Round \"" + std::to_string(index) + "\"]\n\n1. e4 d5 2. exd5 1-0" + std::string(20'000, ' ') + "\n\n";
    here.write("long.pgn", pgn);
  }

  test::Workspace here;
};

TEST_F(TraceCommand, ShowsCallsValuesConditionsAndRecovery) {
  const test::Ran ran = here.run("pgncheck trace -e '1. e4 d5 3. exd5 {or 3... Nf6 Nxd5} Nf9 (3... Qxd5 1-0'");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, test::golden("tests/app/cli/teach/recovery.trace", ran.out));
  EXPECT_EQ(ran.err, "");
}

TEST_F(TraceCommand, ListsTokens) {
  const std::string expected =
      "   1:1   N.         1.\n   1:4   move       e4\n   1:6   check      +\n   2:1   skipped    Nf9\n   2:5   \"*\"  "
      "      *\n";
  EXPECT_EQ(here.run("pgncheck trace --tokens", "1. e4+\nNf9 *").out, expected);
  EXPECT_EQ(trace_of("1. e4+\nNf9 *", {}, {.only_tokens = true}), expected);
  EXPECT_EQ(events("--tokens", "1. e4+\nNf9 *").size(), 5U);
}

TEST_F(TraceCommand, ColoursOnlyOnRequestAndNeverFromTheFile) {
  const std::string pgn = "[A \"\x1B[2J\"] 1. e4 {\x1B[2J} \x1B[2J *";
  for (const std::string format : {"", "--tokens", "--json", "--dot", "--html"})
    EXPECT_THAT(here.run("pgncheck trace " + format, pgn).out, Not(HasSubstr("\x1B"))) << format;
  const std::string colored = here.run("pgncheck trace --color always", pgn).out;
  EXPECT_THAT(colored, HasSubstr("\x1B[1m"));
  EXPECT_THAT(colored, Not(HasSubstr("\x1B[2J")));
  EXPECT_EQ(colored, trace_of(pgn, {}, {.colored = true}));
}

TEST_F(TraceCommand, JsonHasEveryKindOfEventWithItsPlace) {
  std::map<std::string, json> last;
  for (const json& event : events("", "1. e4 {\xE9} e5\n3. Nf9 *")) {
    EXPECT_TRUE(event["line"].is_number() && event["column"].is_number()) << event;
    last[event["event"]] = event;
    if (event["event"] == "enter" && event["symbol"] == "Turn") last["Turn"] = event;
    if (event.value("text", "") == "e5") last["e5"] = event;
  }
  EXPECT_EQ(last["e5"]["column"], 11);
  EXPECT_EQ(last["Turn"]["inherited"], json::parse(R"({"expected": 2, "side": "white"})"));
  EXPECT_EQ(last["Turn"]["lookahead"]["text"], "3.");
  EXPECT_EQ(last["condition"]["holds"], false);
  EXPECT_EQ(last["condition"]["found"]["number"], 3);
  EXPECT_EQ(last["decision"]["action"], "reread");
  EXPECT_EQ(last["decision"]["reason"], "takes 'Nf9' for a move, because it looks like one");
  EXPECT_EQ(last["skip"]["text"], "Nf9");
  EXPECT_EQ(last["diagnostic"]["line"], 2);
  EXPECT_EQ(last["exit"]["symbol"], "File");
}

TEST_F(TraceCommand, TheCountsOfTheCourseFileArriveAtGame) {
  for (const std::filesystem::path& file : test::corpus_files("course")) {
    if (file.filename() != "entrada_valida.txt") continue;
    EXPECT_THAT(returned(events("", test::read_file(file)), "Game", "capture_count"), ElementsAre(14, 0));
    return;
  }
  GTEST_SKIP() << "there is no corpus";
}

TEST_F(TraceCommand, ManyWindowsAreOneFile) {
  write_long_file();
  const json all = events("long.pgn");
  EXPECT_THAT(returned(all, "File", "capture_count"), ElementsAre(40));
  EXPECT_EQ(returned(all, "Game", "winner").size(), 40U);
  EXPECT_EQ(all.back()["end_line"], 159);
  EXPECT_EQ(events("", here.run("gzip -c long.pgn").out), all);
  EXPECT_EQ(here.run("pgncheck trace long.pgn").out, trace_of(here.read("long.pgn"), {}));
}

TEST_F(TraceCommand, SaysWhyAFileCannotBeTraced) {
  here.write("a.pgn", "1. e4 *\n");
  const std::pair<std::string, std::string> faults[] = {
      {"pgncheck trace --html gone.pgn", "cannot read gone.pgn: No such file"},
      {"pgncheck trace --dot $(command -v pgncheck)", "not PGN"},
      {"gzip -c a.pgn | head -c 30 | pgncheck trace --game 2", "cut short"},
      {"pgncheck trace a.pgn >> a.pgn", "both read and written"}};
  for (const auto& [command, words] : faults) {
    const test::Ran ran = here.run(command);
    EXPECT_THAT(ran.err, HasSubstr(words)) << command;
    EXPECT_EQ(ran.out, "") << command;
    EXPECT_EQ(ran.status, 2) << command;
  }
  EXPECT_EQ(here.read("a.pgn"), "1. e4 *\n");
}

TEST_F(TraceCommand, ChoosesOneGame) {
  write_long_file();
  for (const int index : {1, 14, 40}) {
    const json one = events("long.pgn --game " + std::to_string(index));
    EXPECT_THAT(returned(one, "Tag", "value"), ElementsAre(std::to_string(index)));
    EXPECT_EQ(one.front()["line"], 4 * index - 3);
  }
  EXPECT_THAT(here.run("pgncheck trace long.pgn --game 41").err, HasSubstr("no game 41: long.pgn has 40 games"));
  EXPECT_EQ(here.run("pgncheck trace --game 1", "1. e4 *\n\n2. d4 *").status, 0);
  EXPECT_EQ(here.run("pgncheck trace --game 2", "1. e4 *\n\n2. d4 *").status, 1);
}

TEST_F(TraceCommand, TakesTheCheckingOptions) {
  EXPECT_EQ(here.run("pgncheck trace -e '1. e5 *'").status, 0);
  const test::Ran legal = here.run("pgncheck trace --legal -e '1. e5 *'");
  EXPECT_EQ(legal.status, 1);
  EXPECT_THAT(legal.out,
              HasSubstr("side = white, position = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"));
  EXPECT_EQ(here.run("pgncheck trace --dialect simple -e '1. e5 *'").status, 1);
  EXPECT_EQ(here.run("pgncheck trace -Werror -e '1. 0-0 *'").status, 1);
}

TEST_F(TraceCommand, TheBoardIsChangedInPlaceAndNotReturned) {
  const std::string fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
  EXPECT_THAT(here.run("pgncheck trace --legal -e '1. e4 *'").out,
              testing::AllOf(HasSubstr("leaves the board at " + fen), Not(HasSubstr("after ="))));
  EXPECT_THAT(returned(events("--legal", "1. e4 *"), "Turn", "after"), ElementsAre(fen));
}

TEST_F(TraceCommand, TextWithoutAGameIsATraceToo) {
  EXPECT_EQ(events("", "")[1]["name"], "empty-file");
  EXPECT_EQ(events("", "Dear reader")[1]["name"], "no-game");
}

TEST_F(TraceCommand, TroubleIsStatusTwo) {
  here.write("a.pgn", "*");
  here.write("b.pgn", "*");
  for (const std::string arguments :
       {"lost.pgn", "--html lost.pgn", ".", "a.pgn a.pgn", "-e '*' a.pgn", "--game 0 a.pgn", "--dot --html a.pgn",
        "--tokens --dot a.pgn", "--all-attributes a.pgn", "a.pgn >/dev/full"}) {
    const test::Ran ran = here.run("pgncheck trace " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_EQ(ran.out, "") << arguments;
    EXPECT_THAT(ran.err, HasSubstr("error")) << arguments;
  }
  write_long_file();
  const test::Ran cut = here.run("gzip -c long.pgn | head -c -300 | pgncheck trace --json");
  EXPECT_EQ(cut.status, 2);
  EXPECT_EQ(json::parse(cut.out)["events"].back()["symbol"], "File");
}

TEST_F(TraceCommand, ATreeTooLargeToDrawNamesTheWayOut) {
  std::string pgn;
  for (int game = 0; game < 1500; ++game) pgn += "1. e4 e5 *\n\n";
  for (const std::string format : {"--dot", "--html"}) {
    const test::Ran ran = here.run("pgncheck trace " + format, pgn + pgn);
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr("--game"));
    EXPECT_EQ(here.run("pgncheck trace --game 1400 " + format, pgn).status, 0);
  }
}

TEST_F(TraceCommand, DeepNestingIsCountedInsteadOfIndentedOrDrawn) {
  const std::string pgn = "1. e4 " + std::string(300, '{') + std::string(300, '}') + " *";
  EXPECT_THAT(trace_of(pgn, {}), HasSubstr("│ (+500) "));
  EXPECT_THAT(here.run("pgncheck trace --html", pgn).err, HasSubstr("too large to draw"));
}

TEST_F(TraceCommand, ThePageNeedsNoOtherFileAndKeepsTextAsText) {
  const std::string page = here.run("pgncheck trace --html", R"([A "</script><!-- /*SCRIPT*/ <img>"] *)").out;
  for (const char* const unwanted : {"<img", "<!--", " src=", " href=", "url("})
    EXPECT_EQ(page.find(unwanted), std::string::npos) << unwanted;
  const std::size_t begin = page.find('>', page.find(R"(id="trace-data")")) + 1;
  const json data = json::parse(page.substr(begin, page.find("</script>", begin) - begin));
  EXPECT_THAT(data["pieces"].get<std::vector<std::string>>(), testing::Contains(R"("</script><!-- /*SCRIPT*/ <img>")"));
}

}  // namespace
}  // namespace pgncheck
