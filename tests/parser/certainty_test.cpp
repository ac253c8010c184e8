// A repair is certain only if the text has no other plausible reading.

#include <gtest/gtest.h>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

// The text with its first repair, if that is certain.
std::string first_repair(const std::string& pgn, const ParseOptions& options = {}) {
  const Text text(pgn);
  const Batch batch = parse(text, options);
  if (batch.diagnostics.empty()) return "sound";
  if (!batch.diagnostics.front().has_certain_repair()) return "a guess";
  std::vector<Fix> fixes = batch.diagnostics.front().fixes;
  std::stable_sort(fixes.begin(), fixes.end(), [](const Fix& a, const Fix& b) { return a.span.begin > b.span.begin; });
  std::string made = pgn;
  for (const Fix& fix : fixes) made.replace(fix.span.begin - text.begin(), fix.span.size(), fix.text);
  return made;
}

void expect_guesses(std::initializer_list<const char*> texts, const ParseOptions& options = {}) {
  for (const char* const pgn : texts) EXPECT_EQ(first_repair(pgn, options), "a guess") << pgn;
}

TEST(Certainty, DotsChangeOnlyWhereOneSideCanBeMeant) {
  EXPECT_EQ(first_repair("1. e4 {a} 1. e5 *"), "1. e4 {a} 1... e5 *");
  EXPECT_EQ(first_repair("1. e4 e5 (1. c5 2. Nf3) *"), "1. e4 e5 (1... c5 2. Nf3) *");
  expect_guesses({"1. e4 e5 2. Nf3 Nc6 (2. Bc4 Nf6) 3. Bb5 *", "1. e4 e5 (1. d4) *",
                  "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 1\"]\n1. Kd2 *"});
}

TEST(Certainty, ASignIsAddedButNeverRemoved) {
  const ParseOptions legal{.legal = true};
  EXPECT_EQ(first_repair("1. e4 d5 2. exd5 Qd5 *", legal), "1. e4 d5 2. exd5 Qxd5 *");
  EXPECT_EQ(first_repair("1. f3 e5 2. g4 Qh4+ 0-1", legal), "1. f3 e5 2. g4 Qh4# 0-1");
  EXPECT_EQ(first_repair("1. N:f3 *", legal), "1. Nxf3 *");
  expect_guesses({"1. Nxf3 *", "1. Nf3+ *", "1. e4 f5 2. Qh5# *"}, legal);
}

TEST(Certainty, ASignWithTwoMeaningsStays) {
  EXPECT_EQ(first_repair("1. gxh8+=N *"), "1. gxh8=N+ *");
  EXPECT_EQ(first_repair("1. e8#=q *"), "1. e8=Q# *");
  EXPECT_EQ(first_repair("1. Nf6++ Kf8 *"), "1. Nf6+ Kf8 *");
  EXPECT_EQ(first_repair("1. f3 e5 2. g4 Qh4++ 0-1", {.legal = true}), "1. f3 e5 2. g4 Qh4# 0-1");
  EXPECT_EQ(first_repair("1. Re8 = *"), "1. Re8 $10 *");
  EXPECT_EQ(first_repair("1. e4 ... e5 *"), "1. e4 e5 *");
  expect_guesses({"1. Nf6++ 1-0", "1. e8= *", "1. e8 N *", "1. fxe8+ = *", "1. exd5 e.p. *", "1. e4 e5 ... 1-0"});
}

TEST(Certainty, AResultIsSuppliedUnlessTheGameWasCutShort) {
  EXPECT_EQ(first_repair("[result \"1-0\"][PlyCount \"1\"] 1. e4\n"), "[result \"1-0\"][PlyCount \"1\"] 1. e4 1-0\n");
  EXPECT_EQ(first_repair("1. f3 e5 2. g4 Qh4#", {.legal = true}), "1. f3 e5 2. g4 Qh4# 0-1");
  expect_guesses({"[Result \"1-0\"][PlyCount \"41\"] 1. e4\n", "[Result \"1-0\"] 1. e4 e5 2.\n", "[Result \"1-0\"]\n",
                  "[Result \"1-0\"] 1. e4 e5"});
}

TEST(Certainty, MateSettlesTheResultIfTheTagOrTheResultAgrees) {
  const auto game = [](const char* tag, const char* result) {
    return std::string("[Result \"") + tag + "\"] 1. f3 e5 2. g4 Qh4#" + result;
  };
  for (const std::string& pgn : {game("0-1", ""), game("1-0", " 0-1"), game("0-1", " 1-0")})
    EXPECT_EQ(first_repair(pgn, {.legal = true}), game("0-1", " 0-1"));
  for (const std::string& pgn : {game("1-0", ""), game("1-0", " 1-0")})
    EXPECT_EQ(first_repair(pgn, {.legal = true}), "a guess");
  EXPECT_EQ(first_repair(game("*", ""), {.legal = true}), game("*", " *"));
}

TEST(Certainty, ATagTakesInNothingButItsValue) {
  const std::pair<std::string, std::string> certain[] = {
      {"[Site \"Here]", "[Site \"Here\"]"},
      {"[Result \"1-0]", "[Result \"1-0\"]"},
      {"[White Jörg O'Kelly]", "[White \"Jörg O'Kelly\"]"},
      {"[Event &quot;Cup&quot;]", "[Event \"Cup\"]"},
      {"[Event “Cup”]", "[Event \"Cup\"]"},
      {"[Event \x93Open\x94]", "[Event \"Open\"]"},
      {"[Event \"Cup”]", "[Event \"Cup\"]"},
      {"[Event 'Cup']", "[Event \"Cup\"]"},
      {"[White \"a\"] Black \"b\"]", "[White \"a\"] [Black \"b\"]"},
      {"[Event \"The \"Fog\" Cup\"]", "[Event \"The \\\"Fog\\\" Cup\"]"},
      {"[FEN \"k7\\8\\8\\8\\8\\8\\8\\K7 w - - 0 1\"]", "[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"]"},
      {"[FEN \"k7\\\\8\\\\8\\\\8/8/8/8/K7 w - - 0 1\"]", "[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"]"},
      {"[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\r\"]", "[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"]"},
      {"[FEN \"k7/8/8/8/\r\n8/8/8/K7 w - - 0 1\"]", "[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"]"},
      {"[FEN \"k7/8/8/8/8/8/8/K7\rw - - 0 1\"]", "[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"]"},
  };
  for (const auto& [from, to] : certain) EXPECT_EQ(first_repair(from + "\n\n1. e4 1-0"), to + "\n\n1. e4 1-0");
  expect_guesses({"[ECO \"C20 1. e4 e5 1-0", "[ECO \"C20 1.e4 {a}\n*", "[Event \"a {b}\n*",
                  "[Event \"a 1-0\n\n[A \"b\"] *", "vent \"B\"]\n*", "[White \"a\" Black \"b\"]\n*",
                  "[Event \"a \"b\" c\n*", "[Event \"The “Fog”]\n*", "[White \"O\\'Kelly\"]\n*", "[Site \"c:\\]\n*",
                  "[FEN \"a\\b w\"]\n*"});
}

TEST(Certainty, AForfeitKeepsItsCause) {
  EXPECT_EQ(first_repair("[Result \"+:-\"]\n+:-"), "[Result \"1-0\"]\n{forfeit} 1-0");
  expect_guesses({"-:-"});
}

}  // namespace
}  // namespace pgncheck::test
