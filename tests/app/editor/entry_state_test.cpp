#include "app/editor/entry_state.h"

#include <gmock/gmock.h>

#include "diagnostics/catalogue.h"
#include "parser/chess/fen.h"
#include "tests/support/workspace.h"

namespace pgncheck::editor {
namespace {

// The open brackets, what comes next, and the names of the diagnostics.
std::string summary(const std::string& text, const ParseOptions& options = {}) {
  const EntryState state = entry_state_of(text + "\n", options, ColumnUnit::chars);
  std::string words = state.open + (state.is_finished()   ? "finished"
                                    : state.is_in_comment ? "comment"
                                                          : state.next.text());
  for (const Diagnostic& each : state.window.batch.diagnostics) words.append(" ").append(entry(each.code).name);
  return words;
}

TEST(EntryState, KnowsWhatIsOpenAndWhatComesNext) {
  const std::pair<const char*, const char*> cases[] = {
      {"1.", "1."},
      {"1. e4 e5 2.", "2."},
      {"1. e4 {a} 1...", "1..."},
      {"e4", "1... no-move-numbers"},
      {"{before the tags", "{comment"},
      {"{before the tags}", "1."},
      {"[FEN \"7k/8/8/8/8/8/8/K7 b - - 0 9\"]", "9..."},
      {"[Event \"{(\"]\n1. e4 ; {(", "1..."},
      {"1. e4 {a {b", "{{comment"},
      {"1. e4 {a {b} c", "{comment"},
      {"1. e4 {plan a) or (b", "{comment"},
      {"1. e4 {then 1... e5 2. Nf3 1-0", "{comment"},
      {"1. e4 {then 1-0\n1. d4 is no better", "{comment"},
      {"1. e4 (a remark", "(comment"},
      {"1. e4 (", "(1."},
      {"1. e4 (1. d4 d5 2.", "(2."},
      {"1. e4 (1. d4 d5 (1... Nf6 2. c4", "((2..."},
      {"1. e4 (1. d4 d5 (1... Nf6 2. c4) {a (", "({comment"},
      {"1. e4 (1. d4 d5 (1... Nf6 2. c4))", "1..."},
      {"1. e4 * {after", "{comment"},
      {"1. e4 * {after}", "finished"},
      {"1. e4 * 1. d4 d5", "2."},
      {"1. e4 e5 3.", "2. move-number"},
      {"1. e4 2.", "1... missing-move"},
      {"1. e4 {lost\n\n[Event \"?\"]\n1. d4 *", "finished unclosed-comment"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(summary(text), expected) << text;
}

TEST(EntryState, NestsAnyMixInTheCoreLanguage) {
  ParseOptions options;
  options.use_dialect(Dialect::simple);
  EXPECT_EQ(summary("1. e4", options), "1...");
  EXPECT_EQ(summary("1. e4 {a (b {c (d) (e", options), "{({(comment");
  EXPECT_EQ(summary("1. e4 {a) e5", options), "{comment unopened-comment");
}

TEST(EntryState, BlamesNoUnfinishedGameForItsForm) {
  ParseOptions options;
  options.policy.enable_pedantic();
  EXPECT_EQ(summary("[Result \"1-0\"]\n[PlyCount \"9\"]\n1. e4", options), "1...");
}

TEST(EntryState, HasThePositionOfTheOpenLine) {
  const auto board = [](const char* text) {
    const std::optional<chess::Position> position = entry_state_of(text, {}, ColumnUnit::chars).position;
    return position ? chess::write_fen(*position) : "none";
  };
  EXPECT_THAT(board("1. e4 (1. d4 {a\n"), testing::HasSubstr("/3P4/"));
  EXPECT_THAT(board("1. e4 (1. d4) 1...\n"), testing::HasSubstr("/4P3/"));
  EXPECT_THAT(board("1. e4 *\n1. c4 *\n"), testing::HasSubstr("/2P5/"));
  EXPECT_EQ(board(""), chess::write_fen({}));
  EXPECT_EQ(board("1. e4 e4\n"), "none");
}

TEST(EntryState, RefusesNoLineOfAPublishedGame) {
  const auto files = test::corpus_files("annotated");
  if (files.empty()) GTEST_SKIP() << "there is no corpus";
  for (const auto& file : files) {
    const Window whole = whole_window(test::read_file(file).substr(0, 20'000), {});
    if (whole.batch.games.empty() || !whole.batch.games.front().valid) continue;
    const std::string game(whole.batch.games.front().span.text().substr(0, 3000));
    for (std::size_t cut = game.find("\n1"); cut != std::string::npos; cut = game.find(' ', cut + 97)) {
      const EntryState state = entry_state_of(game.substr(0, cut) + "\n", {}, ColumnUnit::chars);
      for (const Diagnostic& each : state.window.batch.diagnostics)
        EXPECT_NE(each.severity, Severity::error) << file << ": " << each.message.text() << "\n" << game.substr(0, cut);
    }
  }
}

}  // namespace
}  // namespace pgncheck::editor
