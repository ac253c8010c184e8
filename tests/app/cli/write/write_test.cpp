#include <gmock/gmock.h>

#include "app/engine/files/replacement.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

// Several windows of games, whose first needs a repair.
std::string large_file() {
  std::string pgn = "1. e2-e4 *\n\n";
  for (int game = 0; game < 100; ++game) pgn += "[Event \"a\"]\n\n1. e4 {" + std::string(10'000, 'o') + "} *\n\n";
  return pgn;
}

TEST(Write, KeepsTheModeAndFollowsLinks) {
  const Workspace here;
  here.write("real/a.pgn", "1. e2-e4 *");
  const Ran ran = here.run(
      "chmod 640 real/a.pgn; ln -s a.pgn real/b.pgn; ln -s real/b.pgn c.pgn; pgncheck fix --write c.pgn real/a.pgn &&"
      "stat -c '%a %F' real/a.pgn c.pgn && ls -A real");
  EXPECT_EQ(ran.out, "640 regular file\n777 symbolic link\na.pgn\nb.pgn\n");
  EXPECT_EQ(here.read("real/a.pgn"), "1. e4 *");
}

TEST(Write, DoesNotTouchAFileThatNeedsNoChange) {
  const Ran ran =
      Workspace().run("cat >a.pgn; touch -d @1000 a.pgn; pgncheck fix --write a.pgn && stat -c %Y a.pgn", "1. e4 *");
  EXPECT_EQ(ran.out, "1000\n");
}

TEST(Write, RefusesAReadOnlyFileThatNeedsAChange) {
  const Workspace here;
  const Ran ran =
      here.run("cat >a.pgn; chmod a-w a.pgn; pgncheck fix --write a.pgn && pgncheck fmt --write a.pgn", "1. e4 *");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.err, "pgncheck: error: cannot write a.pgn: it is read-only\n");
  EXPECT_EQ(here.run("ls -A; cat a.pgn").out, "a.pgn\n1. e4 *");
}

TEST(Write, RefusesACompressedFileAndGoesOn) {
  const Workspace here;
  const Ran ran = here.run("tee a.pgn | gzip | tee copy >b.pgn; pgncheck fix --write b.pgn a.pgn", "1. e2-e4 *");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::HasSubstr("b.pgn is compressed"));
  EXPECT_EQ(here.read("b.pgn"), here.read("copy"));
  EXPECT_EQ(here.read("a.pgn"), "1. e4 *");
}

TEST(Write, LeavesAFileThatCannotBeDecoded) {
  const Workspace here;
  here.write("a.pgn", "1. e2-e4 {\xFF} *");
  EXPECT_EQ(here.run("pgncheck fix --write --encoding ASCII a.pgn").status, 2);
  EXPECT_EQ(here.read("a.pgn"), "1. e2-e4 {\xFF} *");
}

// A limit on the size of files fails a write half way, as a full disk does.
TEST(Write, AFullDiskLeavesTheOriginalWhole) {
  for (const std::string command : {"fix", "fmt"}) {
    const Workspace here;
    here.write("a.pgn", large_file());
    const Ran ran = here.run("(ulimit -f 100; pgncheck " + command + " --write a.pgn); echo $?; ls -A");
    EXPECT_EQ(ran.out, "2\na.pgn\n");
    EXPECT_THAT(ran.err, testing::HasSubstr("cannot write a.pgn"));
    EXPECT_TRUE(here.read("a.pgn") == large_file());
  }
}

// The notes fill a pipe that nobody empties, so the program cannot finish. The kill comes when the first has arrived,
// which is after most of the file has been written.
TEST(Write, AKillLeavesTheOriginalWhole) {
  std::string pgn = "1. e4 *\n\n" + large_file().substr(12);
  for (int game = 0; game < 5000; ++game) pgn += "1. e2-e4 *\n\n";
  const Workspace here;
  here.write("a.pgn", pgn);
  const Ran ran = here.run(
      "mkfifo notes; pgncheck fix --write --short a.pgn 2>notes & exec 3<notes; read -r -u 3; kill -KILL $!; wait $!");
  EXPECT_EQ(ran.status, 128 + 9);
  EXPECT_TRUE(here.read("a.pgn") == pgn);
}

TEST(Write, RefusesAFileThatChangedMeanwhile) {
  const Workspace here;
  here.write("a.pgn", "old");
  {
    Replacement file(here.path("a.pgn"));
    file.write("new");
    file.finish();
    here.write("a.pgn", "saved by an editor");
    EXPECT_THROW(file.commit(), WriteError);
  }
  EXPECT_EQ(here.run("ls -A; cat a.pgn").out, "a.pgn\nsaved by an editor");
}

}  // namespace
}  // namespace pgncheck::test
