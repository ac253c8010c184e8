// No command reads its own output. A limit on the size of files ends one that does.

#include <gmock/gmock.h>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

// More than a pipe and the program's buffers hold.
std::string long_games() {
  std::string pgn;
  while (pgn.size() < 1'500'000) pgn += "[Event \"a\"]\n\n1. e4 {" + std::string(50'000, 'o') + "} *\n\n";
  return pgn;
}

TEST(OwnOutput, ANamedFileIsRefused) {
  const Workspace here;
  here.write("a.pgn", "1. e4 *\n");
  for (const std::string command : {"", "--jsonl", "fix", "fix --diff", "fmt", "select", "select --unique", "trace"}) {
    for (const char* const files : {" a.pgn >>a.pgn", " <a.pgn >>a.pgn", " link.pgn >>a.pgn"}) {
      const Ran ran = here.run(("ulimit -f 99; ln -f a.pgn link.pgn; pgncheck " + command).append(files));
      EXPECT_EQ(ran.status, 2) << command << files;
      EXPECT_THAT(ran.err, testing::HasSubstr("is both read and written"));
      ASSERT_EQ(here.read("a.pgn"), "1. e4 *\n");
    }
  }
}

TEST(OwnOutput, AFileInAFolderIsLeftOut) {
  for (const std::string command : {"fix", "fmt", "select", "--jsonl"}) {
    const Workspace here;
    here.write("club/a.pgn", "1. e4 *\n");
    const std::string once = here.run("pgncheck " + command + " club").out;
    EXPECT_EQ(here.run("ulimit -f 99; pgncheck " + command + " club >club/z.pgn").status, 0);
    EXPECT_THAT(here.run("ulimit -f 99; pgncheck " + command + " club >>club/z.pgn").err,
                testing::HasSubstr("club/z.pgn is not read"));
    EXPECT_EQ(here.read("club/z.pgn"), once + once);
  }
}

TEST(OwnOutput, DoesNotComeBackThroughAPipe) {
  const Workspace here;
  const std::string pgn = long_games();
  here.write("club/a.pgn", pgn);
  here.write("club/z.pgn", "");
  here.run("ulimit -f 9000; pgncheck fix club | cat >>club/z.pgn");
  EXPECT_EQ(here.read("club/z.pgn").size(), pgn.size());
  here.run("ulimit -f 9000; pgncheck fix club/a.pgn | cat >>club/a.pgn");
  EXPECT_EQ(here.read("club/a.pgn").size(), 2 * pgn.size());
}

TEST(OwnOutput, APreviewWritesNothingAndARunCanBeRepeated) {
  const Workspace here;
  const std::string bad = "[Event \"bad\"]\n\n1. e4 e5 3. Nxe5 *\n\n";
  here.write("club/a.pgn", bad + "[Event \"good\"]\n\n1. d4 *\n");
  EXPECT_THAT(here.run("pgncheck fix --diff --rejects club/bad.pgn club; ls -A club").out,
              testing::EndsWith("\n 1. d4 *\na.pgn\n"));
  const std::string twice = "for run in 1 2; do pgncheck fix --write --rejects club/bad.pgn club; echo $?; done";
  EXPECT_EQ(here.run(twice).out, "1\n0\n");
  EXPECT_EQ(here.read("club/bad.pgn"), bad);
  // This run would replace the only copy of that game.
  EXPECT_EQ(here.run("pgncheck fix --rejects club/bad.pgn club").status, 2);
  EXPECT_EQ(here.read("club/bad.pgn"), bad);
}

}  // namespace
}  // namespace pgncheck::test
