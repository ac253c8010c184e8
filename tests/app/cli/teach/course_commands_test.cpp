// generate and grade, with shell scripts for parsers.

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

using testing::HasSubstr;

TEST(GenerateCommand, ASeedAlwaysGivesTheSameBytes) {
  const test::Workspace here;
  const test::Ran ran = here.run("pgncheck generate a --seed 5");
  EXPECT_THAT(ran.out, HasSubstr("14 of 14"));
  const std::string sum = "cd a && export LC_ALL=C && (ls */* && cat */*) | cksum";
  EXPECT_EQ(here.run(sum).out, test::golden("tests/app/cli/teach/seed-5.cksum", here.run(sum).out));
  EXPECT_EQ(here.run("pgncheck generate --lang es b --seed 5 && diff -r a b").status, 0);
}

TEST(GenerateCommand, NeitherOverwritesNorLeavesStaleFilesUnasked) {
  const test::Workspace here;
  ASSERT_EQ(here.run("pgncheck generate a --count 9 && cp -r a before && pgncheck generate a --count 9").status, 0);
  const test::Ran refused = here.run("pgncheck generate a --count 4");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("--force"));
  EXPECT_EQ(here.run("diff -r a before").status, 0);

  here.write("a/invalid/mine.pgn", "1. e9");
  EXPECT_THAT(here.run("pgncheck generate a --count 4 --force").err, HasSubstr("were not generated (1)"));
  EXPECT_EQ(here.run("ls a/*/* | wc -l").out, "9\n");
  for (const std::string arguments : {"", "a b", "c --count 0", "c --seed x", "a/invalid/mine.pgn"})
    EXPECT_EQ(here.run("pgncheck generate " + arguments).status, 2) << arguments;
}

class GradeCommand : public testing::Test {
 protected:
  GradeCommand() {
    here.write("suite/valid/a b.pgn", "1. exd5 1-0 0-1");
    here.write("suite/valid/a b.json", "\xEF\xBB\xBF{\"captures\": [1, 0], \"group\": \"games\"}");
    here.write("suite/invalid/b.pgn", "2. e4 1-0");
  }

  test::Ran grade(const std::string& script, const std::string& options = "") const {
    here.write("parser.sh", script);
    return here.run("pgncheck grade suite " + options + " -- bash parser.sh");
  }

  std::string verdicts(const std::string& script, const std::string& options = "") const {
    const auto files = nlohmann::json::parse(grade(script, options + " --json").out)["files"];
    return files[0]["verdict"].get<std::string>() + " " + files[1]["verdict"].get<std::string>();
  }

  void expect_all_ended(std::size_t count) const {
    std::istringstream numbers(here.read("pids"));
    std::size_t seen = 0;
    for (pid_t process = 0; numbers >> process; ++seen) EXPECT_NE(::kill(process, 0), 0);
    EXPECT_EQ(seen, count);
  }

  test::Workspace here;
};

TEST_F(GradeCommand, EachFateHasItsVerdict) {
  const std::string right = R"([[ $1 == 'suite/valid/a b.pgn' ]] && printf ' 1\r\n\n0')";
  EXPECT_EQ(grade(right).status, 0);
  EXPECT_EQ(grade("exit 1").status, 1);
  EXPECT_EQ(verdicts(right), "pass pass");
  EXPECT_EQ(verdicts("cat; exit 1"), "wrongly-rejected pass");
  for (const std::string out : {"1", "1 0", "0\\n1", "1\\n0\\n0", "1\\n0x"})
    EXPECT_EQ(verdicts("printf '" + out + "'"), "wrong-counts wrongly-accepted") << out;
  EXPECT_EQ(verdicts("kill -SEGV $$"), "crash crash");
  EXPECT_EQ(verdicts("bash -c 'kill -ABRT $$'; exit $?"), "crash crash");
  EXPECT_EQ(verdicts("exec >&- 2>&-; sleep 60", "--timeout 0.1"), "timeout timeout");
  EXPECT_EQ(verdicts("yes"), "flood flood");
  EXPECT_EQ(verdicts("yes >&2"), "flood flood");
  EXPECT_EQ(verdicts("./nothing"), "missing-program missing-program");
  const test::Ran missing = here.run("pgncheck grade suite -- parser.sh");
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.out, HasSubstr("write ./parser.sh, or put its interpreter in front [missing-program]"));
}

constexpr std::string_view forking = R"(sleep 60 & echo $! >> pids
(setsid bash -c 'sleep 60 & echo $! $$ >> pids; touch $0; wait' ready$$ &)
until [[ -e ready$$ ]]; do sleep 0.01; done
)";

TEST_F(GradeCommand, LeavesNoProcessOfAParserThatEnds) {
  EXPECT_EQ(verdicts(std::string(forking) + "exit 1"), "wrongly-rejected pass");
  expect_all_ended(6);
}

TEST_F(GradeCommand, LeavesNoProcessWhenItIsKilledItself) {
  here.write("parser.sh", std::string(forking) + "echo $$ >> pids; touch all; wait");
  here.run(
      R"(pgncheck grade suite --timeout 50 -- bash parser.sh & until [[ -e all ]]; do sleep 0.01; done; kill -KILL $!
for try in {1..500}; do kill -0 $(cat pids) 2>/dev/null || break; sleep 0.02; done)");
  expect_all_ended(4);
}

TEST_F(GradeCommand, DoesNotWaitForAParserThatHangsOnEverything) {
  for (int index = 0; index < 10; ++index) here.write("suite/invalid/" + std::to_string(index) + ".pgn", "x");
  EXPECT_THAT(grade("sleep 60", "--timeout 0.05 -j 8").out, HasSubstr("6 timeout, 6 not-run"));
  EXPECT_THAT(grade("sleep 60", "--timeout 0.05 -j 8 --all").out, HasSubstr("Failures: 12 timeout\n"));
}

TEST_F(GradeCommand, ReportsTheSmallestFailureAndKeepsOutputAsText) {
  here.write("suite/valid/long.pgn", "1. e4 e5 2. d4 d5 1-0");
  here.write("suite/valid/long.json", R"({"captures": [0], "group": "games"})");
  const test::Ran ran = grade(R"(printf '\033[2J</system-out>]]>&\0\xff\xef\xbf\xbf\n')", "--junit report.xml");
  EXPECT_EQ(ran.out, test::golden("tests/app/cli/teach/grade.report", ran.out));
  const std::string read_back =
      "import xml.etree.ElementTree as X; r = X.parse('report.xml').getroot(); "
      "print(r.get('tests'), r.get('failures'), len(r.findall('*/testcase/failure')), "
      "r.find('.//system-out').text[:24])";
  EXPECT_EQ(here.run("python3 -c \"" + read_back + "\"").out, "3 3 3 <U+001B>[2J</system-out>\n");
}

TEST_F(GradeCommand, RefusesASuiteThatItCannotTrust) {
  for (const std::string arguments :
       {"suite", "nowhere -- true", "suite --timeout 0 -- true", "suite --junit no/where.xml -- true"})
    EXPECT_EQ(here.run("pgncheck grade " + arguments).status, 2) << arguments;
  for (const std::string answer : {"", "[1]", R"({"captures": [-1]})", R"({"captures": [1], "valid": false})"}) {
    here.write("suite/valid/a b.json", answer);
    EXPECT_THAT(grade("").err, HasSubstr("cannot read suite/valid/a b.json")) << answer;
  }
  EXPECT_THAT(here.run("rm suite/valid/*.json; pgncheck grade suite -- true").err, HasSubstr("has no answer"));
}

}  // namespace
}  // namespace pgncheck
