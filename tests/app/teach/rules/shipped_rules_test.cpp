// The rule files that we ship or print, held to the real parser and to counts of this test's own.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstring>

#include "app/teach/grammar/print.h"
#include "app/teach/suite/generate.h"
#include "app/teach/trace/recorder.h"
#include "tests/app/teach/rules/run_rules.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

std::string shipped(const std::string& name) { return read_file(source_path("data/teaching/" + name)); }

const suite::Suite& generated_games() {
  static const suite::Suite games = suite::generate(7, 360);
  return games;
}

// Gives how many games broke a condition.
int expect_the_parsers_counts(const rules::RuleSet& rules, const std::string& pgn, Dialect dialect) {
  const Window window = whole_window(pgn, options_of(dialect));
  std::size_t next = 0;
  int broken = 0;
  rules::Annotator annotator(rules, dialect, [&](const Game& /*again*/, const rules::Evaluation& values) {
    const Game& game = window.batch.games.at(next++);
    ASSERT_TRUE(values.is_complete());
    EXPECT_EQ(value_named(values, rules::game_node, rules, "capture_count").number, game.captures.count)
        << game.span.text();
    EXPECT_TRUE(values.faults().empty() || !game.valid) << game.span.text();
    const bool is_misnumbered =
        std::ranges::count(window.batch.diagnostics_of(game), Code::move_number, &Diagnostic::code) > 0;
    EXPECT_TRUE(!values.faults().empty() || !is_misnumbered || dialect != Dialect::simple) << game.span.text();
    broken += values.faults().empty() ? 0 : 1;
  });
  annotator.read(window, options_of(dialect));
  EXPECT_EQ(next, window.batch.games.size());
  return broken;
}

TEST(ShippedRules, CapturesAgreesWithTheParserOnGeneratedGames) {
  const rules::RuleSet rules(NotationFile("", shipped("rules/captures.ag")));
  ASSERT_FALSE(rules.file.has_errors());
  int broken = 0;
  for (const suite::TestCase& file : generated_games().cases) {
    broken += expect_the_parsers_counts(rules, file.text, Dialect::simple);
    if (file.is_valid) expect_the_parsers_counts(rules, file.text, Dialect::standard);
  }
  EXPECT_GT(broken, 15);
  EXPECT_EQ(run_rules(shipped("rules/captures.ag"), "1. e4 2. exd5 7... e5 4. d4 1-0"),
            "1 [7: only the last turn may lack Black's move] [15: Black's number must repeat 2] [23: expected move 3, "
            "found move 4]");
}

TEST(ShippedRules, CapturesAgreesWithTheParserOnRealFiles) {
  const rules::RuleSet rules(NotationFile("", shipped("rules/captures.ag")));
  expect_the_parsers_counts(
      rules, "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 7\"] {Nxe4} 7... Kd7 (7... Kxd8 {Kxe2} {Kxe3}) 8. Kxe2 * {Bxa1}",
      Dialect::standard);
  if (corpus_files("course").empty()) GTEST_SKIP() << "there is no corpus";
  for (const std::filesystem::path& file : corpus_files("course")) {
    for (const Dialect dialect : {Dialect::simple, Dialect::standard})
      expect_the_parsers_counts(rules, read_file(file), dialect);
  }
  for (const std::filesystem::path& file : corpus_files("annotated"))
    expect_the_parsers_counts(rules, read_file(file).substr(0, 6000), Dialect::standard);
}

TEST(ShippedRules, ChecksAndDepthAgreeWithCountsOfBytes) {
  for (const suite::TestCase& file : generated_games().cases) {
    if (file.group != "whole games" || file.captures.size() != 1) continue;
    int depth = 0;
    int deepest = 0;
    int checks = 0;
    for (const char byte : file.text) {
      depth += byte == '{' || byte == '(' ? 1 : byte == '}' || byte == ')' ? -1 : 0;
      deepest = std::max(deepest, depth);
      checks += depth == 0 && (byte == '+' || byte == '#') ? 1 : 0;
    }
    EXPECT_EQ(run_rules(shipped("rules/checks.ag"), file.text), std::to_string(checks)) << file.text;
    EXPECT_EQ(run_rules(shipped("rules/depth.ag"), file.text), std::to_string(deepest)) << file.text;
  }
  constexpr std::string_view annotated = "{Qh5+} 1. e4+ (1. d4+ {a {b}}) {c} e5# $1 *";
  EXPECT_EQ(run_rules(shipped("rules/checks.ag"), annotated, Dialect::standard), "2");
  EXPECT_EQ(run_rules(shipped("rules/depth.ag"), annotated, Dialect::standard), "2");
}

TEST(ShippedRules, EachExerciseHasTheValueOfItsSolution) {
  for (const auto& [page, before, between] : {std::tuple("exercises.md", "For `", "` the value is "),
                                              std::tuple("exercises.es.md", "Para `", "` el valor es ")}) {
    const std::string text = shipped(page);
    std::size_t at = 0;
    for (const std::string solution : {"1-comments", "2-white-captures", "3-longest-run"}) {
      const std::size_t game = text.find(before, at) + std::strlen(before);
      at = text.find(between, game);
      EXPECT_EQ(run_rules(shipped("solutions/" + solution + ".ag"), text.substr(game, at - game)),
                text.substr(at + std::strlen(between), 1));
    }
  }
}

// In a trace with the printed rules, each attribute that the parser computed has a twin that the rules did.
TEST(PrintedRules, GiveEachNodeTheValuesThatTheParserGivesIt) {
  struct Comparer : Recorder {
    using Recorder::Recorder;
    void add(Event event) override {
      EXPECT_TRUE(event.holds);
      for (const WrittenValue& written : event.written) {
        const std::string_view name =
            written.binding.attribute->name.substr(0, written.binding.attribute->name.size() - written_mark.size());
        const Binding* const own = find_by(
            event.values, [](const Binding& one) { return one.attribute->name; }, name);
        ASSERT_NE(own, nullptr) << name;
        compare(event, *own, written.binding.value.json);
      }
    }
    void compare(const Event& event, const Binding& own, const Json& written) {
      ++compared;
      if (own.attribute->id != AttributeId::capture_text) {
        EXPECT_EQ(written, own.value.json.is_object() ? Json(own.value.shown) : own.value.json) << own.attribute->name;
      } else if (event.production->name == "Game") {
        EXPECT_EQ(fmt::to_string(fmt::join(written.get<std::vector<std::string>>(), ", ")), own.value.json);
      }
    }
    std::size_t compared = 0;
  };
  const rules::RuleSet rules(NotationFile("", core_rule_file()));
  ASSERT_EQ(rules.file.rendered({}), "");
  EXPECT_EQ(rules.kind, rules::RuleClass::l_attributed);
  std::size_t compared = 0;
  for (const suite::TestCase& file : generated_games().cases) {
    if (!file.is_valid) continue;
    SCOPED_TRACE(file.text);
    Comparer comparer(options_of(Dialect::simple));
    comparer.use_rules(rules, true);
    comparer.read(whole_window(file.text, options_of(Dialect::simple)));
    comparer.finish();
    compared += comparer.compared;
  }
  EXPECT_GT(compared, 10'000U);
  EXPECT_THAT(run_rules(core_rule_file(), "1. e4 3. d4 4... d5 {a) 1-0"),
              testing::AllOf(testing::HasSubstr("only the last turn"), testing::HasSubstr("without a gap"),
                             testing::HasSubstr("repeats that"), testing::HasSubstr("must balance")));
}

}  // namespace
}  // namespace pgncheck::test
