#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "app/cli/shell/console.h"
#include "app/engine/rewrite/changes.h"
#include "lexer/input/input.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

TEST(Diff, HasThreeLinesOfContext) {
  const Ran ran = Workspace().run("pgncheck fix --diff --stdin-name a.pgn", "1. e2-e4\n{\na\nb\nc\nd\ne\nf}\n1–0");
  EXPECT_EQ(ran.out,
            "--- a.pgn\n+++ a.pgn\n@@ -1,4 +1,4 @@\n-1. e2-e4\n+1. e4\n {\n a\n b\n@@ -6,4 +6,4 @@\n d\n e\n f}\n"
            "-1–0\n\\ No newline at end of file\n+1-0\n\\ No newline at end of file\n");
  EXPECT_EQ(Workspace().run("pgncheck fix --diff", "1. e4 *").out, "");
}

TEST(Diff, PatchMakesWhatWriteMakes) {
  for (const std::string command : {"pgncheck fix", "pgncheck fmt", "pgncheck fix --rejects ../rejects.pgn"}) {
    const Workspace here;
    for (unsigned seed = 0; seed < 40; ++seed) {
      const std::string pgn = messy_text(seed) + messy_text(seed + 1000);
      const std::string name = std::to_string(seed) + (seed % 4 == 0 ? " \"odd\"\tname.pgn" : ".pgn");
      here.write("patched/" + name, seed % 10 == 9 ? encode("\uFEFF" + to_utf8(pgn), "UTF-16LE") : pgn);
    }
    const Ran ran = here.run(
        fmt::format("cp -r patched written; cd written; {0} --write . 2>/dev/null; cd ../patched; "
                    "{0} --diff . 2>/dev/null >../changes; patch -s -p0 -F0 <../changes && diff -r . ../written",
                    command));
    EXPECT_EQ(ran.status, 0) << command << ran.out << ran.err;
    EXPECT_GT(here.read("changes").size(), 1000);
  }
}

TEST(Diff, StaysInStepThroughALongGame) {
  std::string pgn = "{\n";
  for (int line = 1; line <= 3000; ++line)
    pgn += line % 100 == 0 ? fmt::format("}} {}. 0-0 e5 {{\n", line / 100) : "remark " + std::to_string(line) + "\n";
  const Workspace here;
  here.write("a.pgn", pgn + "} *\n");
  EXPECT_EQ(here.run("pgncheck fix --diff a.pgn | grep -c '^[-+][^-+]'").out, "60\n");
}

TEST(Diff, LeadsFromAnyListToAnyOther) {
  const std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  std::mt19937 random(1);
  for (const std::size_t size : {0, 1, 7, 499, 500, 501, 1200}) {
    for (const std::size_t other_size : {0, 3, 500, 1100}) {
      std::vector<std::string_view> from(size);
      std::vector<std::string_view> to(other_size);
      for (std::string_view& piece : from) piece = letters.substr(random() % 20, 1);
      for (std::string_view& piece : to) piece = letters.substr(random() % 10 + 16, 1);
      std::vector<std::string_view> before;
      std::vector<std::string_view> after;
      for_each_change(from, to, [&](Change change, std::string_view piece) {
        if (change != Change::added) before.push_back(piece);
        if (change != Change::removed) after.push_back(piece);
      });
      EXPECT_TRUE(before == from && after == to) << size << " " << other_size;
    }
  }
}

TEST(Diff, NoControlCharacterReachesATerminal) {
  EXPECT_EQ(for_terminal("a\x1B[2J\tb\r\nc\rd"), "a<U+001B>[2J\tb\nc\nd");
}

}  // namespace
}  // namespace pgncheck::test
