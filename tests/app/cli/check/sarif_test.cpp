#include "tests/app/cli/check/support.h"
#include "tests/lexer/input/support.h"

namespace pgncheck::test {
namespace {

using Sarif = CheckTest;

TEST_F(Sarif, HasNoMoreResultsThanGithubTakesAndKeepsErrorsBeforeWarnings) {
  write("many.pgn", repeated(game_with_warning, 25'001) + game_with_error);
  const Ran ran = check("--sarif many.pgn");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(occurrences(ran.out, R"("ruleId":"castling-zeros")"), 24'999);
  EXPECT_EQ(occurrences(ran.out, R"("ruleId":"move-number")"), 1);
  EXPECT_THAT(ran.out.substr(ran.out.rfind(R"("invocations")")),
              AllOf(HasSubstr(R"("executionSuccessful":true)"), HasSubstr("0 errors and 2 warnings are left out")));
  EXPECT_EQ(occurrences(check("--sarif --error-limit 0 many.pgn").out, R"("ruleId")"), 25'002);
}

TEST_F(Sarif, NamesTheLanguageOfItsRulesAndMessages) {
  write("club/pgncheck.toml", "lang = 'es'");
  write("club/a.pgn", game_with_error);
  for (const auto& [arguments, language] :
       {std::pair("error.pgn", "en"), {"--lang es error.pgn", "es"}, {"club", "es"}}) {
    const json log = json::parse(check(std::string("--sarif ") + arguments).out).at("runs").at(0);
    EXPECT_EQ(log.at("language"), language) << arguments;
    EXPECT_EQ(log.at("tool").at("driver").at("language"), language) << arguments;
  }
}

TEST_F(Sarif, AimsNoFixAtACompressedFile) {
  write("a.pgn.gz", input_test::gzip_of(game_with_warning));
  write("a.zip", input_test::zip_of({{"a.pgn", game_with_warning}}));
  const json log = json::parse(check("--sarif a.pgn.gz warning.pgn a.zip").out);
  std::vector<bool> have_fixes;
  for (const json& result : log["runs"][0]["results"]) have_fixes.push_back(result.contains("fixes"));
  EXPECT_THAT(have_fixes, testing::ElementsAre(false, true, false));
}

}  // namespace
}  // namespace pgncheck::test
