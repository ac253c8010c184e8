#include <gtest/gtest.h>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

// That is what a thread has on macOS.
TEST(SmallStack, EveryCommandReadsTheDeepestNestingIn512KiB) {
#ifndef NDEBUG
  GTEST_SKIP() << "frames are small only in an optimised build";
#endif
  const Workspace here;
  for (const auto& [open, close] : {std::pair("(1. d4 ", ")"), {"(1. d4 d5 ", ")"}, {"{x ", "}"}, {"(1. d4+ ", ")"}}) {
    std::string pgn = "1. e4 ";
    for (int depth = 0; depth < 999; ++depth) pgn += open;
    for (int depth = 0; depth < 999; ++depth) pgn += close;
    here.write("deep.pgn", pgn + " *\n");
    for (const std::string command :
         {"", "--legal", "--pedantic", "--json", "fix --legal", "fmt", "trace --legal", "repl <"})
      EXPECT_EQ(here.run("ulimit -s 512; pgncheck " + command + " deep.pgn >/dev/null").status, 0) << command << open;
  }
}

}  // namespace
}  // namespace pgncheck::test
