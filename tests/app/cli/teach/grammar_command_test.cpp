#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(GrammarCommand, PrintsEitherDialect) {
  const test::Workspace here;
  const test::Ran core = here.run("pgncheck grammar --dialect simple");
  EXPECT_EQ(core.status, 0);
  EXPECT_THAT(core.out, HasSubstr("Turn → N. Move Reply\n    ✓ N.value = Turn.expected"));
  for (const char* const extra : {"Variation", "position", "board", "command", "recovery"})
    EXPECT_THAT(core.out, Not(HasSubstr(extra)));
  EXPECT_THAT(here.run("pgncheck grammar").out, HasSubstr("Variation → \"(\" notes Turns \")\""));
}

TEST(GrammarCommand, PrintsOnlyTheChosenSets) {
  const test::Workspace here;
  const std::string first = here.run("pgncheck grammar --dialect simple --first | tr -s ' '").out;
  EXPECT_THAT(first, HasSubstr("FIRST(Reply) = N... move \"{\" \"(\" ε\n"));
  EXPECT_THAT(first, Not(HasSubstr("FOLLOW")));
  EXPECT_EQ(here.run("pgncheck grammar --sets").out, here.run("pgncheck grammar --first --follow").out);
  EXPECT_THAT(here.run("pgncheck grammar --ll1").out, HasSubstr("is not LL(1)"));
}

TEST(GrammarCommand, WritesJson) {
  const auto printed =
      nlohmann::json::parse(test::Workspace().run("pgncheck grammar --dialect simple --json --sets --table").out);
  EXPECT_EQ(printed["productions"].size(), 14U);
  EXPECT_EQ(printed["follow"]["TagValue"], nlohmann::json::array({"\"]\""}));
  EXPECT_EQ(printed["ll1"], true);
}

TEST(GrammarCommand, ReadsBackTheProductionsThatItPrints) {
  const test::Workspace here;
  const auto table = [&](const std::string& command) { return nlohmann::json::parse(here.run(command).out)["bnf"]; };
  EXPECT_EQ(table("pgncheck grammar --productions | grep → | pgncheck grammar - --json"),
            table("pgncheck grammar --table --json"));
}

TEST(GrammarCommand, RefusesBadUsage) {
  for (const char* const options : {"--json --markdown", "--dialect german", "game.pgn", "--rules --first",
                                    "--why Turn", "--why 'FIRST(Trun)'", "--why 'name in FIRST(Turn)'"})
    EXPECT_EQ(test::Workspace().run(std::string("pgncheck grammar ") + options).status, 2) << options;
}

// Runs each command that stands between `opening` and `ending`, and puts its output in place of what follows it.
std::string with_fresh_output(std::string page, std::string_view opening, std::string_view ending,
                              std::string_view end) {
  const test::Workspace here;
  std::filesystem::create_directory_symlink(test::source_path("data"), here.path("data"));
  std::size_t at = page.find(opening);
  EXPECT_NE(at, std::string::npos);
  for (; at != std::string::npos; at = page.find(opening, at)) {
    const std::size_t command = at + opening.size();
    const std::size_t command_end = page.find(ending, command);
    const test::Ran ran = here.run("exec 2>&1; " + page.substr(command, command_end - command));
    at = command_end + ending.size();
    page.replace(at, page.find(end, at) - at, ran.out);
  }
  return page;
}

TEST(Manual, TheAssignmentHasTheProductionsOfTheCoreGrammar) {
  const test::Workspace here;
  const std::string productions = " | grep '^ *[A-Za-z]* *→' | tr -s ' ' | sed 's/^ //'";
  const std::string printed = here.run("pgncheck grammar --dialect simple --productions" + productions).out;
  EXPECT_THAT(printed, HasSubstr("Turn → N. Move Reply"));
  for (const std::string page : {"assignment.md", "assignment.es.md"})
    EXPECT_EQ(here.run("cat" + productions, test::read_file(test::source_path("data/teaching/" + page))).out, printed);
}

TEST(Manual, TheGrammarPageIsWhatTheProgramPrints) {
  const std::string fresh = with_fresh_output(test::read_file(test::source_path("docs/grammar.md")),
                                              "<!-- output of: ", " -->\n", "\n<!-- end -->");
  EXPECT_EQ(test::golden("docs/grammar.md", fresh), fresh);
}

TEST(Manual, TheLessonShowsWhatItsCommandsPrint) {
  for (const char* const page : {"docs/teaching.md", "docs/lesson.md", "docs/lesson.es.md", "docs/attributes.md",
                                 "docs/attributes.es.md", "docs/own-grammars.md"}) {
    const std::string fresh =
        with_fresh_output(test::read_file(test::source_path(page)), "```console\n$ ", "\n", "```");
    EXPECT_EQ(test::golden(page, fresh), fresh);
  }
}

}  // namespace
}  // namespace pgncheck
