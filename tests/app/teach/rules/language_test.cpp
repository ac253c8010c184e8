#include <gmock/gmock.h>

#include <random>

#include "app/teach/grammar/print.h"
#include "tests/app/teach/rules/run_rules.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view short_game = "1. e4 d5 2. exd5+ {or Nc3} Qxd5 (bad {Bxa6}) 3. O-O 1-0";

// The value of one expression in one production, which the default rule carries up to Game.
std::string value_in(const std::string& symbol, const std::string& type, const std::string& term,
                     std::string_view pgn = short_game) {
  return run_rules("synthesized v : " + type + "\n" + symbol + " ->\n " + symbol + ".v = " + term, pgn);
}

TEST(RuleLanguage, Operators) {
  const std::pair<std::string, std::string> cases[] = {
      {"text(1 + 2 * 3 - -4)", "11"},
      {"text(7 / 2) + text(-7 / 2) + text(7 % 4) + text(7 mod -1)", "3-330"},
      {"text(10 - 3 - 2) + text(abs(2 - 5))", "53"},
      {"text(not 1 < 2 or 2 ≤ 2 and \"a\" < \"b\")", "true"},
      {"text([1, 2] + [3] = [1] + [2, 3]) + text([1] != [2]) + text(none = 0)", "truetruefalse"},
      {"if false and 1 / 0 = 0 then \"a\" else if true then \"b\" else text(1 / 0)", "b"},
      {"text(length(\"año\") + length([[], [1]]) + number(\"12...\"))", "17"},
      {"join([1, 2], \"-\") + lower(\"AÑ\") + at([\"x\"] + [\"y\"], 2)", "1-2añy"},
      {"text(contains(\"abc\", \"bc\") and contains([2], 2) and starts_with(\"ab\", \"a\") and not ends_with(\"ab\", "
       "\"a\"))",
       "true"},
      {"text(max(1, 5, 3)) + text(min([4, 2])) + text(sum([1, 2])) + text(count([7])) + text(max([]))", "52310"},
      {"text(first([])) + text(last([1] + [2], 9)) + text(first([], 9))", "none29"},
  };
  for (const auto& [term, value] : cases) EXPECT_EQ(value_in("Game", "text", term), '"' + value + '"') << term;
}

TEST(RuleLanguage, WhatTokensGive) {
  EXPECT_EQ(value_in("Move", "text", "move.piece + move.to + (if move.captures then \"x \" else \" \")"),
            R"("pawne4 pawnd5 pawnd5x knightc3 queend5x bishopa6x king ")");
  EXPECT_EQ(value_in("Reply", "list of text", "[text(N.value) + N....side + text(N.line) + Move.text]",
                     "1. e4\n1... e5!? 1-0"),
            R"(["1black2e5!?"])");
  EXPECT_EQ(value_in("TagValue", "text", "string.value + string.inside", "[A \"\xE9\\\\\"]\n1-0"), R"("é\\é\\\\")");
}

TEST(RuleLanguage, RepeatedAndAbsentChildren) {
  EXPECT_EQ(
      value_in("Turns", "list of number", "[count(Turn), max(Turn.column), count(Turn.column > 1), Σ index(Turn)]"),
      "[3, 46, 2, 6]");
  EXPECT_EQ(value_in("Turns", "list of number", "list(Turn.column - previous(Turn.column, 1))"), "[0, 9, 36]");
  EXPECT_EQ(value_in("Reply", "list of text", "[Comment₁.text + \"|\" + Comment2.text]"),
            R"x(["|", "{or Nc3}|(bad {Bxa6})", "|"])x");
  EXPECT_EQ(value_in("Reply", "number", "count(Comment) + (if all(N.value = 7) then 0 else 100)"), "2");
  EXPECT_EQ(value_in("Body", "number", "max(Mention.column, word.column, 3)", "1. e4 {d4 a} e5 {} 1-0"), "14");
}

TEST(RuleLanguage, EachAlternativeMayHaveItsOwnEquation) {
  const std::string rules =
      "synthesized points : number on Game, Result\n"
      "Result -> '1-0'\n Result.points = 2\nResult -> \"0-1\"\n Result.points = 0\n";
  EXPECT_THAT(run_rules(rules, ""), HasSubstr("has no equation for Result.points"));
  EXPECT_EQ(run_rules(rules + "Result → \"1/2-1/2\"\n Result.points = 1", "1-0 0-1 ½-½ *", Dialect::standard),
            "2\n0\n1\nnone");
}

TEST(RuleLanguage, FileSumsUpTheGames) {
  EXPECT_EQ(
      run_rules(
          "synthesized n : number\nsynthesized all_n : list of number on File\nMove ->\n Move.n = 1\n"
          "File -> Game { Game }\n File.all_n = list(Game.n)\n File.n = sum(Game.n)\n require Game.n > 0 else \"idle\"",
          "1. e4 e5 1-0 0-1 1. d4 1-0"),
      "2\n0\n1\n3 [2, 0, 1] [14: idle]");
}

TEST(RuleLanguage, ReadsAFileHoweverItWasTypedAndSaved) {
  const std::string_view spellings[] = {
      "synthesized n : number\nMove → move Suffix\n  Move.n = if move.text ≠ \"e4\" ∧ ¬false then 1 else 0\n",
      "\xEF\xBB\xBFsynthesized n: number;\r\nMove -> move Suffix // x\r\n\t↑ Move.n := if move.text != 'e4' && "
      "!false\r\nthen 1 else 0;\r\n",
      "Move ::= move\xC2\xA0Suffix\r  Move₀.n = if move.text == “e4” then 0 else 1 # x\rsynthesized n : number",
      "synthesized n : number # a\xF1o\nMove->\nMove.n=if move.text=\x93"
      "e4\x94then 0 else 1"};
  for (const std::string_view rules : spellings) EXPECT_EQ(run_rules(rules, short_game), "6") << rules;
}

TEST(RuleLanguage, EachMistakeGivesOneErrorAtItsPlace) {
  const std::string n = "synthesized n : number\n";
  const std::string d = "inherited d : number on Move\n" + n + "Move ->\n Move.n = Move.d\n";
  const std::pair<std::string, std::string> cases[] = {
      {"", "1:1: error: this file declares no attribute"},
      {"synthesised n : number",
       "1:1: error: expected a declaration, a production, an equation or a condition, found 'synthesised'; did you "
       "mean 'synthesized'?"},
      {"synthesized n : nmber", "1:17: error: expected a type"},
      {n + "Move => move Suffix\n Move.n = 1", "2:6: error: expected '→' for a production"},
      {n + "Move ->\n n = 1", "3:2: error: an attribute needs its symbol in front"},
      {n + "Move ->\n Move.n = 1 2", "3:13: error: expected an operator"},
      {n + "Turn ->\n Turn.n = length(Move.piece)", "the token 'move' has it"},
      {n + "Move.n = 1", "2:1: error: an equation or a condition must stand below a production"},
      {n + "Move ->\n Move.n = (1 +\nTurn ->\n Turn.n = 2", "3:15: error: expected a value, found 'Turn'"},
      {n + "Move ->\n Move.n = 1 +\n require true", "3:14: error: expected a value"},
      {n + "Move ->\n Move.n = if true then 1\n", "3:25: error: an 'if' needs its 'else'"},
      {n + "Move ->\n Move.n = 99999999999999999999", "3:11: error: the number 99999999999999999999 is too large"},
      {n + "Move ->\n Move.n = length(\"a)\n", "3:18: error: this quote is not closed"},
      {n + "Move ->\n Move.n = " + std::string(5000, '('), "levels deep"},
      {n + "Mvoe ->\n Move.n = 1", "2:1: error: the grammar has no non-terminal 'Mvoe'; did you mean 'Move'?"},
      {n + "Turn -> N. Move\n Turn.n = 1", "2:9: error: the grammar's production is 'Turn → N. Move Reply'"},
      {n + "Turn ->\n Turn.n = Rply.n",
       "3:11: error: 'Rply' does not stand in the production 'Turn → N. Move Reply'; did you mean 'Reply'?"},
      {"synthesized checks : number\nTurn ->\n Turn.checks = Move.cheks",
       "3:21: error: Move has no attribute 'cheks'; did you mean 'checks'?"},
      {n + "Turn ->\n Turn.n = summ(Move.n)", "did you mean 'sum'? [unknown-function]"},
      {n + n, "2:13: error: Game has an attribute 'n' already"},
      {n, "1:13: error: 'n' has no equation in any production"},
      {n + "Move ->\n Move.n = 1\n Move.n = 2", "4:2: error: Move.n has an equation in this production already"},
      {n + "Turn ->\n Move.n = 1", "3:2: error: Move.n is synthesized"},
      {d + " Move.d = 1", "5:2: error: Move.d is inherited"},
      {d + "Turn ->\n Move.d = 1\nReply ->\n Move.d = 2",
       "1:11: error: the production 'Mention → [ N. | N... ] Move' has no equation for Move.d"},
      {"inherited d : number\nTurn ->\n Move.d = 1", "1:11: error: nothing gives Game its 'd'"},
      {n + "Move ->\n Move.n = move.captures", "3:11: error: expected number, found boolean; write 'if"},
      {n + "Move ->\n Move.n = 1 + \"a\"", "3:15: error: expected number, found text"},
      {n + "Turns ->\n Turns.n = Turn.n",
       "3:12: error: Turn may stand several times here; combine its values, as in 'sum(Turn.n)'"},
      {n + "Turns ->\n Turns.n = previous(Turn.n)", "3:12: error: 'previous' looks to the left"},
      {"inherited d : number on Turn, Move = 0\n" + n + "Turns ->\n Turn.d = sum(Turn.n)\nMove ->\n Move.n = Move.d",
       "4:2: error: Turn.d needs its own value: Turn.d → Turn.n → Move.n → Move.d → Turn.d"},
      {n + "Move ->\n Move.n = Move.n + 1",
       "3:2: error: Move.n needs its own value: Move.n → Move.n [attribute-cycle]"},
  };
  for (const auto& [rules, error] : cases) {
    const std::string said = run_rules(rules, "");
    EXPECT_THAT(said, HasSubstr(error)) << rules;
    EXPECT_EQ(std::ranges::count(said, '\n'), 1) << said;
  }
}

TEST(RuleLanguage, SaysWhichClassTheRulesAreInAndEvaluatesEach) {
  const std::string start =
      "inherited d : number on Turn = 0\nsynthesized n : number\nsynthesized seen : list of number\n"
      "Move ->\n Move.n = 1\nTurn ->\n Turn.seen = [Turn.d]\nTurns ->\n Turn.d = ";
  const std::tuple<std::string, rules::RuleClass, std::string, std::string> cases[] = {
      {"previous(Turn.d + Turn.n)", rules::RuleClass::l_attributed, "Turn.d is inherited", "7 [0, 2, 6]"},
      {"Turns.n", rules::RuleClass::neither,
       "line 9, the inherited Turn.d needs Turns.n, which is known only when the parent", "7 [7, 7, 7]"},
      {"max(Turn.n)", rules::RuleClass::neither, "includes symbols to its right", "7 [4, 4, 4]"},
      {"Turn.n", rules::RuleClass::neither, "when that symbol is complete", "7 [2, 4, 1]"}};
  for (const auto& [term, kind, reason, values] : cases) {
    const rules::RuleSet rules(NotationFile("", start + term));
    EXPECT_EQ(rules.kind, kind) << term;
    EXPECT_THAT(rules.reason.text(), HasSubstr(reason));
    EXPECT_EQ(run_rules(start + term, short_game), values);
  }
  EXPECT_EQ(rules::RuleSet(NotationFile("", "synthesized n : number Move ->\n Move.n = 1")).kind,
            rules::RuleClass::s_attributed);
}

// The union of the two alternatives' dependencies has a cycle. Only a tree that mixes them in one place has one too.
TEST(RuleLanguage, EvaluatesRulesThatAreNotStronglyAcyclic) {
  const std::string rules =
      "inherited i, j : number on Comment = 0\nsynthesized s, t : number on Comment\nsynthesized v : number\n"
      "Comment -> \"{\" Body \"}\"\n Comment.s = Comment.i\n Comment.t = 1\n"
      "Comment -> \"(\" Body \")\"\n Comment.s = 2\n Comment.t = Comment.j\n"
      "Reply ->\n Reply.v = sum(Comment.s + Comment.t)\n";
  EXPECT_EQ(run_rules(rules + " Comment.i = Comment.t\n Comment.j = Comment.s", "1. e4 {a} e5 (b) 1-0"), "6");
  EXPECT_THAT(run_rules(rules + " Comment1.i = Comment2.t\n Comment2.j = Comment1.s", "1. e4 {a} e5 (b) 1-0"),
              HasSubstr("Comment.s → Comment.i → Comment.t → Comment.j → Comment.s"));
}

std::string long_game(int turns) {
  std::string pgn;
  for (int turn = 1; turn <= turns; ++turn) pgn += std::to_string(turn) + ". e4 e5\n";
  return pgn + "1-0";
}

TEST(RuleLimits, ArithmeticAndGrowthEndInAnError) {
  const auto threaded = [](const std::string& type, const std::string& first, const std::string& next) {
    return run_rules("inherited d : " + type + " on Turn\nTurns ->\n Turn.d = previous(" + next + ", " + first + ")",
                     long_game(70));
  };
  EXPECT_THAT(threaded("number", "1", "Turn.d * 2"),
              HasSubstr("cannot evaluate Turn.d: the result does not fit in 64 bits"));
  EXPECT_THAT(threaded("number", "-9223372036854775807 - 1", "Turn.d / -1"), HasSubstr("64 bits"));
  EXPECT_THAT(threaded("number", "0", "1 % Turn.d"), HasSubstr("division by zero"));
  EXPECT_THAT(threaded("number", "none", "Turn.d + 1"), HasSubstr("is none"));
  EXPECT_THAT(threaded("list of number", "[1]", "Turn.d + Turn.d"), HasSubstr("a list has grown past 1000000 items"));
  EXPECT_THAT(threaded("text", "\"a\"", "Turn.d + Turn.d"), HasSubstr("has grown past"));
  EXPECT_THAT(value_in("Game", "number", "at([1], 2)"), HasSubstr("a list of 1 has no item 2"));
}

// Work is counted and has a limit in proportion to the game, which copying the list or repeating the sum would pass.
TEST(RuleLimits, ALongChainNeedsNeitherADeepStackNorQuadraticWork) {
  EXPECT_EQ(run_rules("inherited seen : list of number on Turn\nsynthesized n : number\nTurns ->\n"
                      " Turn.seen = previous(Turn.seen) + [count(Turn)]\n Turns.n = length(last(Turn.seen)) + "
                      "last(last(Turn.seen))",
                      long_game(16'000)),
            "32000");
}

TEST(RuleLimits, TheDeepestNestingIsEvaluated) {
  const std::string rules =
      "inherited level : number on Comment, Body = 0\nsynthesized deepest : number by max\n"
      "Comment ->\n Body.level = Comment.level + 1\nBody ->\n Body.deepest = max(Comment.deepest, Body.level)";
  const auto nested = [](std::size_t depth) {
    return "1. e4 " + std::string(depth, '{') + std::string(depth, '}') + " 1-0";
  };
  EXPECT_EQ(run_rules(rules, nested(deepest_nesting)), "1000");
  EXPECT_EQ(run_rules(rules, nested(deepest_nesting + 5)), "1000");
}

// Whatever is left of a rule file has an error that lies inside it, or else it can be evaluated.
TEST(RuleLimits, DamagedRulesAreRefusedOrEvaluated) {
  const std::string whole = core_rule_file();
  const std::vector<std::string_view> words = split(whole, ' ');
  std::mt19937 random(5);
  int evaluated = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string_view lost = words[random() % words.size()];
    const std::string_view put = words[random() % words.size()];
    const std::string text = std::string(whole).replace(lost.data() - whole.data(), lost.size(), put);
    const rules::RuleSet rules(NotationFile("", text));
    for (const NotationFault& fault : rules.file.faults()) {
      EXPECT_TRUE(fault.diagnostic.span.begin >= rules.file.text().begin &&
                  fault.diagnostic.span.end <= rules.file.text().end)
          << text;
    }
    if (rules.file.has_errors()) continue;
    ++evaluated;
    EXPECT_NE(run_rules(text, short_game), "") << text;
  }
  EXPECT_GT(evaluated, 0);
}

}  // namespace
}  // namespace pgncheck::test
