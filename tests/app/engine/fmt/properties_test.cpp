#include <gmock/gmock.h>

#include "app/engine/fmt/format.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

std::string expect_sound_format(const std::string& pgn, const FormatOptions& format = {}) {
  std::string text = formatted(pgn, {}, format);
  EXPECT_TRUE(formatted(text, {}, format) == text);
  EXPECT_TRUE(counts_of(text) == counts_of(pgn));
  EXPECT_TRUE(to_utf8(pgn) != pgn || to_utf8(text) == text);
  return text;
}

// An unoptimised build takes too long over whole files, so those are left to PGNCHECK_WHOLE_CORPUS=1.
std::string first_games_of(const std::filesystem::path& path) {
  const std::string pgn = read_file(path);
  return std::getenv("PGNCHECK_WHOLE_CORPUS") != nullptr ? pgn : pgn.substr(0, pgn.find("[Event ", 15'000));
}

std::vector<std::string> capture_lists(const Batch& batch) {
  std::vector<std::string> lists;
  for (const Game& game : batch.games) lists.push_back(capture_text(batch.captures_of(game)));
  return lists;
}

TEST(FormatProperties, HoldForDamagedGames) {
  int changed = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const std::string pgn = messy_text(seed);
    SCOPED_TRACE(pgn);
    changed += expect_sound_format(pgn, {.width = seed % 90, .indent = seed % 3 == 0}).size() > pgn.size() + 30 ? 1 : 0;
  }
  EXPECT_GT(changed, 200);
}

TEST(FormatProperties, HoldForTheCorpus) {
  if (corpus_files().empty()) GTEST_SKIP() << "there is no corpus";
  for (const std::filesystem::path& path : corpus_files()) {
    SCOPED_TRACE(path);
    const std::string pgn = first_games_of(path);
    const Text text(expect_sound_format(pgn));
    const Batch batch = parse(text, options_with({"export-layout", "export-numbers", "nested-braces", "tag-order",
                                                  "tag-roster", "prose-in-parentheses"}));
    const Text original(pgn);
    const Batch before = parse(original);
    if (!before.diagnostics.empty()) continue;
    EXPECT_TRUE(batch.diagnostics.empty()) << batch.diagnostics.front().message.text();
    // These have spellings such as Pxe4, which a capture list shows as they are.
    if (path.parent_path().filename() == "course") continue;
    EXPECT_EQ(capture_lists(batch), capture_lists(before));
  }
}

// What pgn-extract makes of a text: its moves and variations, and its complaints.
Ran extracted(std::string_view pgn) { return Workspace().run("pgn-extract --quiet -s -C -N --notags", pgn); }

TEST(FormatForOthers, PgnExtractReadsWhatItCouldNot) {
  const std::string pgn =
      "A title\n[Event \"e\"]\n1.e2-e4! {a {b} c} d5 (a note) 2.e:d5 +- ; e\n(2.e5 or so) ♛xd5 ½-½ {d}";
  const Ran ran = extracted(formatted(pgn, {}));
  EXPECT_THAT(ran.out, testing::StartsWith("1. e4 d5 2. exd5 (2. e5) 2... Qxd5 1/2-1/2\n"));
  EXPECT_EQ(ran.err, "");
}

TEST(FormatForOthers, PgnExtractReadsTheSameMovesFromTheCorpus) {
  if (corpus_files().empty()) GTEST_SKIP() << "there is no corpus";
  int compared = 0;
  for (const std::filesystem::path& path : corpus_files()) {
    SCOPED_TRACE(path);
    const std::string pgn = first_games_of(path);
    const Ran original = extracted(pgn);
    if (!original.err.empty() || original.out.empty()) continue;
    const Ran again = extracted(formatted(pgn, {}));
    EXPECT_TRUE(again.out == original.out);
    EXPECT_EQ(again.err, "");
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

}  // namespace
}  // namespace pgncheck::test
