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

}  // namespace
}  // namespace pgncheck::test
