#include "app/teach/suite/generate.h"

#include <gmock/gmock.h>

#include <set>

#include "parser/parse.h"
#include "tests/app/teach/suite/student_parser.h"

namespace pgncheck::suite {
namespace {

using test::Mistake;

constexpr std::uint64_t seed_count = 20;

const std::vector<Suite>& default_suites() {
  static const std::vector<Suite> suites = [] {
    std::vector<Suite> all;
    for (std::uint64_t seed = 1; seed <= seed_count; ++seed) all.push_back(generate(seed));
    return all;
  }();
  return suites;
}

std::optional<Counts> answer_of(const TestCase& file) {
  return file.is_valid ? std::optional(file.captures) : std::nullopt;
}

std::optional<Counts> real_parse(const std::string& pgn, Dialect dialect) {
  ParseOptions options;
  options.use_dialect(dialect);
  const Text text(pgn);
  const Batch batch = parse(text, options);
  if (std::ranges::count(batch.diagnostics, Severity::error, &Diagnostic::severity) > 0) return std::nullopt;
  Counts counts;
  for (const Game& game : batch.games) counts.push_back(game.captures.count);
  return counts;
}

void expect_right_answers(const Suite& suite) {
  for (const TestCase& file : suite.cases) {
    EXPECT_EQ(real_parse(file.text, Dialect::simple), answer_of(file)) << file.name << "\n" << file.text;
    EXPECT_TRUE(!file.is_valid || real_parse(file.text, Dialect::standard) == file.captures) << file.text;
    EXPECT_EQ(test::student_parse(file.text), answer_of(file)) << file.name << "\n" << file.text;
  }
}

// One test, since making the suites takes most of its time.
TEST(Generate, EachDefaultSuiteIsRightCoversEverythingAndCatchesEveryMistake) {
  for (const Suite& suite : default_suites()) {
    SCOPED_TRACE("seed " + std::to_string(&suite - default_suites().data() + 1));
    expect_right_answers(suite);
    EXPECT_LE(suite.cases.size(), largest_default_suite);
    const Coverage& coverage = suite.coverage;
    for (const Share share : {coverage.goals[0], coverage.goals[1], coverage.goals[2], coverage.spellings,
                              coverage.faults, coverage.damages})
      EXPECT_EQ(share.reached, share.possible);
    for (int index = 1; index <= static_cast<int>(Mistake::last); ++index) {
      const auto catches_it = [&](const TestCase& file) {
        return test::student_parse(file.text, static_cast<Mistake>(index)) != answer_of(file);
      };
      EXPECT_TRUE(std::ranges::any_of(suite.cases, catches_it)) << "mistake " << index;
    }
  }
}

TEST(Generate, ALargeSuiteIsRightAndHasNoFileTwice) {
  const Suite suite = generate(99, 900);
  expect_right_answers(suite);
  std::set<std::string> names;
  std::set<std::string> texts;
  for (const TestCase& file : suite.cases) {
    names.insert(file.name);
    texts.insert(file.text);
  }
  EXPECT_EQ(names.size(), 900U);
  EXPECT_EQ(texts.size(), 900U);
}

// The pairs are computed from the productions. Here they are read off the text of the files, with the real scanner.
TEST(Generate, TheValidFilesHoldEachPairOfTokensThatALargeSuiteHas) {
  struct PairLister : Observer {
    void token(const Token& token) override {
      const std::string_view terminal = terminal_of(token, Dialect::simple);
      pairs.emplace(std::exchange(last, terminal), terminal);
    }
    std::string_view last;
    std::set<std::pair<std::string_view, std::string_view>> pairs;
  };
  const auto pairs_in = [](const Suite& suite) {
    ParseOptions options;
    options.use_dialect(Dialect::simple);
    PairLister lister;
    for (const TestCase& file : suite.cases) {
      const Text text(file.text);
      Batch batch;
      lister.last = "";
      if (file.is_valid) parse(text, text.all(), options, batch, lister);
    }
    return lister.pairs;
  };
  EXPECT_THAT(pairs_in(generate(3)), testing::IsSupersetOf(pairs_in(generate(4, 600))));
}

TEST(Generate, ASmallSuiteHasBothHalvesAndSaysWhatItLacks) {
  const Suite suite = generate(1, 10);
  EXPECT_EQ(suite.cases.size(), 10U);
  EXPECT_TRUE(suite.cases.front().is_valid);
  EXPECT_FALSE(suite.cases.back().is_valid);
  EXPECT_LT(suite.coverage.goals[2].reached, suite.coverage.goals[2].possible);
}

}  // namespace
}  // namespace pgncheck::suite
