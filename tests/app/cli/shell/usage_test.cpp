#include <gmock/gmock.h>

#include "app/cli/shell/command.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

TEST(Usage, AFaultIsOneClearLineAndStatusTwo) {
  const std::pair<std::string, std::string> faults[] = {
      {"--jsno", "unknown option '--jsno'; 'pgncheck --help' lists them"},
      {"explain --json",
       "unknown option '--json'; 'pgncheck explain --help' lists them; this one belongs to 'pgncheck'"},
      {"fmt --sort=Date",
       "unknown option '--sort=Date'; 'pgncheck fmt --help' lists them; this one belongs to 'pgncheck select'"},
      {"merge a.pgn", "'merge' is neither a file nor a command; did you mean 'pgncheck select --merge'?"},
      {"--json --jsonl", "choose one of --text, --json, --jsonl, --sarif, --github and --csv"},
      {"--json=yes", "--json takes no value"},
      {"-j", "-j needs a value: N"},
      {"--color", "--color needs a value: one of auto, always, never"},
      {"--stdin-name= a.pgn", "--stdin-name needs a value: NAME"},
      {"--dialect strict", "--dialect takes one of standard, simple, not 'strict'"},
      {"-j two", "-j needs a whole number, not 'two'"},
      {"--error-limit -1", "--error-limit needs a whole number, not '-1'"},
      {"--error-limit 99999999999", "--error-limit 99999999999 is too large"},
      {"--encoding klingon", "unknown encoding 'klingon'; 'iconv -l' lists them"},
      {"-Wno-castling-zero", "no diagnostic is named 'castling-zero'; did you mean 'castling-zeros'?"},
      {"-Wno-move-number", "'move-number' is an error, and only warnings can be turned off"},
      {"--generate csh", "--generate takes one of man, bash, zsh, fish, phrases"},
      {"-qj", "-qj needs a value"},
      {"--generate", "--generate needs a value"}};
  for (const auto& [arguments, message] : faults) {
    const Ran ran = Workspace().run("pgncheck " + arguments, "1. e4 *");
    EXPECT_EQ(ran.err, "pgncheck: error: " + message + "\n");
    EXPECT_EQ(ran.out, "") << arguments;
    EXPECT_EQ(ran.status, 2) << arguments;
  }
}

TEST(Usage, OptionsMayBeJoinedRepeatedOrFollowFiles) {
  const Workspace workspace;
  workspace.write("a.pgn", "1. e9 *");
  for (const std::string arguments :
       {"-qj1 --short a.pgn", "a.pgn --jobs=1 --short --short -q", "--color always --color never -q --short -- a.pgn",
        "-q --short --stdin-name explain a.pgn", "-q --short --stdin-name --color a.pgn"}) {
    const Ran ran = workspace.run("pgncheck " + arguments);
    EXPECT_THAT(ran.err,
                testing::AllOf(testing::StartsWith("a.pgn:1:4: error: "), testing::EndsWith("[invalid-move]\n")))
        << arguments;
    EXPECT_EQ(ran.out, "") << arguments;
  }
}

TEST(Usage, VersionIsOneLine) {
  const Ran ran = Workspace().run("pgncheck --version");
  EXPECT_EQ(ran.out, "pgncheck " + std::string(program_version()) + "\n");
  EXPECT_EQ(ran.status, 0);
}

}  // namespace
}  // namespace pgncheck::test
