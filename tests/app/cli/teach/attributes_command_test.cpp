#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

using testing::HasSubstr;

class AttributesCommand : public testing::Test {
 protected:
  AttributesCommand() {
    std::filesystem::create_directory_symlink(test::source_path("data/teaching/rules"), here.path("rules"));
    here.write("late.ag",
               "synthesized n : number\ninherited total : number on Turn\nMove ->\n Move.n = 1\n"
               "Turns ->\n Turn.total = Turns.n\n require Turn.total < 3 else \"\x1B[2J<b>\"");
  }

  nlohmann::json json_of(const std::string& arguments, std::string_view input = "") const {
    return nlohmann::json::parse(here.run("pgncheck " + arguments + " --json", input).out);
  }

  test::Workspace here;
};

TEST_F(AttributesCommand, EachGameHasTheAttributesOfItsGameNode) {
  std::string pgn;
  for (int game = 0; game < 30; ++game) pgn += "[A \"b\"]\n\n1. e4+ {Qh5+} e5# *" + std::string(20'000, ' ') + "\n\n";
  const nlohmann::json report = json_of("attributes rules/checks.ag", pgn + "1. e4+ e5 3. d4 1-0");
  EXPECT_EQ(report["rules"]["class"], "S-attributed");
  EXPECT_EQ(
      report["games"][29],
      nlohmann::json::parse(R"({"file":"<stdin>","index":30,"line":117,"valid":true,"attributes":{"checks":2}})"));
  EXPECT_EQ(report["games"][30]["valid"], false);
  EXPECT_EQ(report["diagnostics"][0]["game"], 31);
}

TEST_F(AttributesCommand, TheStatusTellsAFaultOfAGameFromOneOfTheRules) {
  here.write("bad.ag", "synthesized n : number\nMove ->\n Move.m = 1");
  const std::pair<std::string, int> cases[] = {{"late.ag -e '1. e4 1-0'", 0},
                                               {"late.ag --check", 0},
                                               {"late.ag -e '1. e4 e5 2. d4 1-0'", 1},
                                               {"late.ag -e '1. e9 1-0'", 1},
                                               {"bad.ag -e 1-0", 2},
                                               {"gone.ag", 2},
                                               {"late.ag gone.pgn", 2},
                                               {"games.pgn", 2},
                                               {"-", 2},
                                               {"rules", 2},
                                               {"", 2}};
  for (const auto& [arguments, status] : cases)
    EXPECT_EQ(here.run("pgncheck attributes " + arguments).status, status) << arguments;
  EXPECT_THAT(here.run("pgncheck attributes bad.ag").err, HasSubstr("    3 |  Move.m = 1\n      |       ^\n"));
  EXPECT_EQ(json_of("attributes bad.ag")["diagnostics"][0]["name"], "unknown-attribute");
  EXPECT_THAT(here.run("pgncheck explain unknown-attribute").out, HasSubstr("Declare it"));
  EXPECT_EQ(here.run("pgncheck trace --rules bad.ag -e 1-0").status, 2);
}

TEST_F(AttributesCommand, TheRulesMayChooseTheDialect) {
  const std::string game = " -e '1. e4 (1. d4 {a}) 1-0'";
  here.run("(echo dialect simple; cat rules/depth.ag) | iconv -t UTF-16 > core.ag");
  EXPECT_THAT(here.run("pgncheck attributes core.ag" + game).out, HasSubstr("depth = 2"));
  EXPECT_THAT(here.run("pgncheck attributes core.ag --dialect standard" + game).out, HasSubstr("depth = 1"));
  EXPECT_THAT(here.run("pgncheck attributes late.ag" + game).err, HasSubstr("[unmentioned-variation]"));
}

TEST_F(AttributesCommand, ATraceWithRulesIsTheSameTraceWithMoreInIt) {
  const std::string pgn = "1. e4 {a (Nxe4} Nf9 (1... d5 2. exd5) 3. d4+ *\n\n1. d4 1-0";
  nlohmann::json events = json_of("trace --rules rules/checks.ag", pgn)["events"];
  std::vector<int> sums;
  for (nlohmann::json& event : events) {
    if (event["event"] == "exit" && event["symbol"] == "Game") sums.push_back(event["rules"]["checks"]["value"]);
    event.erase("rules");
  }
  EXPECT_EQ(events, json_of("trace", pgn)["events"]);
  EXPECT_THAT(sums, testing::ElementsAre(1, 0));
}

TEST_F(AttributesCommand, EveryFormatOfTheTraceShowsValuesThatComeFromLater) {
  const std::string trace = "pgncheck trace --rules late.ag -e '1. e4 e5 2. d4 1-0' ";
  const test::Ran text = here.run(trace);
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(text.out, HasSubstr("↓ Turn.total′ = 3   ← Turns.n′ (1:1)\n"));
  EXPECT_THAT(text.out, HasSubstr("✗ fails: Turn.total < 3 (line 7 of late.ag)"));
  EXPECT_THAT(here.run(trace + "--json").out, HasSubstr(R"("from":[{"symbol":"Turns","attribute":"n","node":3,)"));
  for (const std::string format : {"--text", "--json", "--dot", "--html"})
    EXPECT_THAT(here.run(trace + format).out, testing::AllOf(HasSubstr("total"), testing::Not(HasSubstr("\x1B"))))
        << format;
  if (here.run("command -v dot").status != 0) GTEST_SKIP() << "needs Graphviz";
  EXPECT_EQ(here.run(trace + "--dot | dot -Tsvg 2>&1 >/dev/null").out, "");
}

}  // namespace
}  // namespace pgncheck
