#include <gmock/gmock.h>

#include <random>

#include "app/engine/fmt/format.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

std::string expect_sound_format(const std::string& pgn, const FormatOptions& format = {}) {
  std::string text = formatted(pgn, {}, format);
  EXPECT_TRUE(formatted(text, {}, format) == text);
  EXPECT_TRUE(formatted(pgn, {.fast_path = false}, format) == text);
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

constexpr std::string_view game_of_plain_words =
    "[White \"Quill\"]\r\n[ECO \"B01\"]\n[Result \"1-0\"]\n\n{Notes (by Quill)} 1.e4 d5 2. exd5 { [%clk 0:01:00] } "
    "Qxd5 $2 "
    "3. Nc3 Qe5+!? $14 (3... Qa5 {not\n\n 4. Qxd7+} 4. d4 (4. b4) 4... c6) ({or} 3... Qd8) 4. Be2 a5 5. O-O a1=Q# "
    "1-0\n";

// Damage matters where the fast path is at work, so each place in a plain game gets some.
TEST(FormatProperties, ItsFastPathChangesNothing) {
  const Text plain(game_of_plain_words);
  ASSERT_TRUE(PlainGame().read(plain, plain.all()));
  using namespace std::string_view_literals;
  constexpr std::string_view bytes = " \t\r\n\0\x1A\x85\xA0\xC3.019$%;{}()[]\"\\+#!?=-*xaPQ"sv;
  TagEdits edits;
  edits.set("ECO=");
  edits.set("Site=Lowtown");
  std::mt19937 random(5);
  for (unsigned round = 0; round < 3 * game_of_plain_words.size(); ++round) {
    std::string pgn(game_of_plain_words);
    pgn.replace(round / 3, round % 3 == 0 ? 0 : 1, round % 3 == 1 ? 0 : 1, bytes[random() % bytes.size()]);
    const FormatOptions format{.width = round % 90,
                               .indent = round % 5 == 0,
                               .keep_paragraphs = round % 2 == 0,
                               .edits = round % 7 == 0 ? &edits : nullptr};
    ASSERT_EQ(formatted(pgn, {}, format), formatted(pgn, {.fast_path = false}, format)) << pgn;
  }
}

TEST(FormatProperties, ItsFastPathSeesAChangeWhenItReadsBack) {
  const Text source(game_of_plain_words);
  PlainGame plain;
  ASSERT_TRUE(plain.read(source, source.all()));
  const auto reads_back = [&](const std::string& pgn) {
    const Text text(pgn);
    const Batch batch = parse(text);
    return batch.games.size() == 1 && batch.diagnostics.empty() && plain.is_text_of(text, batch);
  };
  const std::string written = formatted(game_of_plain_words, {});
  ASSERT_TRUE(reads_back(written));
  for (std::size_t at = written.find("[ECO") + 1; at < written.size(); ++at) {
    if (!is_alphanumeric(written[at])) continue;
    EXPECT_FALSE(reads_back(std::string(written).replace(at, 1, 1,
                                                         written[at] == '1'      ? '2'
                                                         : written[at] == 'a'    ? 'b'
                                                         : is_digit(written[at]) ? '1'
                                                                                 : 'a')))
        << at;
    EXPECT_FALSE(reads_back(std::string(written).insert(at, 1, written[at]))) << at;
  }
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
