#include <gtest/gtest.h>

#include "parser/parse.h"
#include "tests/support/core_games.h"
#include "tests/support/mutations.h"
#include "tests/support/outline.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

ParseOptions in_dialect(Dialect dialect) {
  ParseOptions options;
  options.use_dialect(dialect);
  return options;
}

void expect_known_counts(Dialect dialect) {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    CoreGames generator(seed);
    const std::array known = {generator.next(), generator.next(), generator.next()};
    const Text text(known[0].text + known[1].text + known[2].text);
    const Batch batch = parse(text, in_dialect(dialect));
    const auto shown = [&] { return std::string(text.begin(), text.end()) + outline(batch, text.locator()); };
    ASSERT_EQ(batch.games.size(), known.size()) << shown();
    ASSERT_TRUE(dialect == Dialect::standard || batch.diagnostics.empty()) << shown();
    for (std::size_t index = 0; index < known.size(); ++index) {
      const Game& game = batch.games[index];
      ASSERT_TRUE(game.valid) << shown();
      ASSERT_EQ(game.plies, known[index].plies) << shown();
      ASSERT_EQ(game.captures.count, known[index].captures) << shown();
      ASSERT_EQ(batch.captures_of(game).size(), known[index].captures) << shown();
      ASSERT_EQ(outcome_text(game.outcome), known[index].result) << shown();
    }
  }
}

TEST(GeneratedGames, HaveTheirKnownCountsInTheCoreLanguage) { expect_known_counts(Dialect::simple); }

TEST(GeneratedGames, HaveTheSameCountsAndNoErrorInTheDefaultLanguage) { expect_known_counts(Dialect::standard); }

class Nesting : public Observer {
 public:
  void enter(Symbol symbol, const Inherited& /*inherited*/, const Token& /*lookahead*/) override {
    open.push_back(symbol);
  }
  void exit(Symbol symbol, const Synthesized& /*synthesized*/) override {
    EXPECT_EQ(symbol, open.back());
    open.pop_back();
  }

  std::vector<Symbol> open;
};

// Without an observer, prose is passed over; without lists, only counts are kept.
void expect_shortcuts_change_nothing(const std::string& pgn, ParseOptions options) {
  const Text text(pgn);
  const Batch plain = parse(text, options);
  Batch observed;
  Nesting nesting;
  parse(text, text.all(), options, observed, nesting);
  ASSERT_EQ(outline(observed, text.locator()), outline(plain, text.locator())) << pgn.substr(0, 2000);
  EXPECT_TRUE(nesting.open.empty());

  options.keep_lists = false;
  const Batch counted = parse(text, options);
  EXPECT_EQ(counted.totals.captures, plain.totals.captures);
  EXPECT_EQ(counted.diagnostics.size(), plain.diagnostics.size());
  EXPECT_TRUE(counted.captures.empty());
}

TEST(Shortcuts, ChangeNothingInMessyText) {
  std::mt19937 random(7);
  for (unsigned round = 0; round < 1500 && !HasFailure(); ++round) {
    ParseOptions options = in_dialect(round % 4 == 0 ? Dialect::simple : Dialect::standard);
    options.legal = round % 3 == 0;
    expect_shortcuts_change_nothing(messy_text(random) + CoreGames(round).next().text, options);
  }
}

TEST(Shortcuts, ChangeNothingInRealAnnotations) {
  const auto files = corpus_files("messy");
  if (files.empty()) GTEST_SKIP() << "there is no corpus";
  for (const auto& file : files) expect_shortcuts_change_nothing(read_file(file), {});
}

}  // namespace
}  // namespace pgncheck::test
