#include <gmock/gmock.h>

#include "app/engine/fix/repair.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

// Returns whether anything was repaired.
bool expect_sound_repair(const std::string& pgn, const ParseOptions& options) {
  const std::string fixed = repaired(pgn, options);
  if (fixed == pgn) return false;
  EXPECT_FALSE(parse(Text(pgn), options).diagnostics.empty());
  EXPECT_TRUE(repaired(fixed, options) == fixed);
  const std::vector<Counts> before = counts_of(pgn);
  const std::vector<Counts> after = counts_of(fixed);
  const auto is_no_worse = [](const Counts& was, const Counts& is) {
    return is.plies == was.plies && (is.valid || !was.valid) &&
           (is.outcome == was.outcome || was.outcome == Outcome::missing);
  };
  EXPECT_TRUE(std::equal(before.begin(), before.end(), after.begin(), after.end(), is_no_worse));
  return true;
}

TEST(RepairProperties, HoldForDamagedGames) {
  int changed = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const std::string pgn = messy_text(seed);
    SCOPED_TRACE(pgn);
    changed += expect_sound_repair(pgn, {.legal = seed % 2 == 0}) ? 1 : 0;
  }
  EXPECT_GT(changed, 200);
}

TEST(RepairProperties, HoldForTheCorpus) {
  if (corpus_files().empty()) GTEST_SKIP() << "there is no corpus";
  for (const std::filesystem::path& path : corpus_files()) {
    SCOPED_TRACE(path);
    expect_sound_repair(read_file(path), {});
  }
}

// Each turn of each game is deleted, apart from the first and the last.
TEST(RepairProperties, NoGameWithALostTurnComesOutLookingSound) {
  std::vector<std::filesystem::path> files = corpus_files("bare");
  files.push_back(source_path("data/examples/opera.pgn"));
  int trials = 0;
  for (const std::filesystem::path& path : files) {
    const Text text(read_file(path).substr(0, 8000));
    TreeBuilder builder([&](const Tree& tree) {
      std::vector<const char*> turns;
      for (const TreeNode& node : Children(tree.root())) {
        if (node.is(NodeKind::number) && node.ply.is_white()) turns.push_back(node.span.begin);
      }
      for (std::size_t turn = 1; tree.game.valid && turn + 1 < turns.size(); ++turn, ++trials) {
        const std::string damaged =
            std::string(tree.game.span.begin, turns[turn]).append(turns[turn + 1], tree.game.span.end);
        EXPECT_FALSE(counts_of(repaired(damaged, {.legal = turn % 2 == 0, .finds_repairs = false})).front().valid)
            << damaged;
      }
    });
    Batch batch;
    parse(text, text.all(), {}, batch, builder);
  }
  EXPECT_GT(trials, 10);
}

}  // namespace
}  // namespace pgncheck::test
