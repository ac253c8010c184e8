#include "app/teach/grammar/ll1.h"

#include <gmock/gmock.h>

namespace pgncheck {
namespace {

using testing::UnorderedElementsAre;

Grammar grammar_from(std::initializer_list<std::pair<std::string_view, std::string_view>> lines) {
  Grammar grammar{};
  for (const auto& [name, notation] : lines)
    grammar.productions.push_back({.name = name, .notation = notation, .right = read_expression(notation)});
  return grammar;
}

TEST(Ll1, FindsTheKnownSetsOfArithmetic) {
  const Grammar grammar = grammar_from({{"E", "T { + T }"}, {"T", "F { * F }"}, {"F", "open E close | id"}});
  const Ll1Analysis analysis = analyse(grammar);
  EXPECT_THAT(analysis.find("E")->first, UnorderedElementsAre("open", "id"));
  EXPECT_THAT(analysis.find("E")->follow, UnorderedElementsAre("close", "$"));
  EXPECT_THAT(analysis.find("T")->follow, UnorderedElementsAre("+", "close", "$"));
  EXPECT_THAT(analysis.find("F")->follow, UnorderedElementsAre("+", "*", "close", "$"));
  EXPECT_TRUE(analysis.find("E_1")->nullable);
  EXPECT_FALSE(analysis.find("E")->nullable);
  EXPECT_EQ(analysis.conflict_count(), 0U);
}

TEST(Ll1, FindsTheDanglingElse) {
  const Grammar grammar = grammar_from({{"S", "if S [ else S ] | other"}});
  const Ll1Analysis analysis = analyse(grammar);
  EXPECT_THAT(Ll1Analysis::conflicts(*analysis.find("S_1")), UnorderedElementsAre("else"));
  EXPECT_EQ(analysis.conflict_count(), 1U);
}

TEST(Ll1, TheCoreGrammarHasNoConflict) { EXPECT_EQ(analyse(grammar_of(Dialect::simple)).conflict_count(), 0U); }

class EachDialect : public testing::TestWithParam<Dialect> {
 protected:
  const Grammar& grammar = grammar_of(GetParam());
};

TEST_P(EachDialect, ExplainsItsConflictsAndNothingElse) {
  std::set<std::string_view> undecided;
  for (const NonTerminal& symbol : analyse(grammar).symbols) {
    if (!Ll1Analysis::conflicts(symbol).empty()) undecided.insert(symbol.origin->name);
  }
  for (const Production& one : grammar.productions)
    EXPECT_EQ(undecided.contains(one.name), !one.decision.empty()) << one.name;
}

TEST_P(EachDialect, DefinesEverySymbolThatItUses) {
  const Ll1Analysis analysis = analyse(grammar);
  for (const PlainProduction& one : analysis.productions) {
    for (const std::string& name : one.right) {
      if (analysis.find(name) != nullptr) continue;
      EXPECT_THAT(analysis.terminals, testing::Contains(name));
    }
  }
  for (const Production& one : grammar.productions) {
    std::string written;
    for (const Expression& alternative : one.right.parts)
      written.append(written.empty() ? "" : " | ").append(alternative.text);
    EXPECT_EQ(written, one.notation);
  }
}

// The non-terminals that a production calls, also through `notes` and `aside`.
std::set<const Production*> callees_of(const Grammar& grammar, const Production& production) {
  std::set<const Production*> callees;
  for (const std::string_view word : split(production.notation, ' ')) {
    const Production* const callee = grammar.find(word);
    if (callee != nullptr) callees.merge(callee->rules.empty() ? callees_of(grammar, *callee) : std::set{callee});
  }
  return callees;
}

TEST_P(EachDialect, HasOneRuleForEachAttributeThatAProductionMustDefine) {
  for (const Production& production : grammar.productions) {
    if (production.attributes.empty()) continue;
    std::vector<std::string> wanted;
    const auto want = [&](const Production& owner, Flow flow) {
      for (const Attribute& one : owner.attributes) {
        if (one.flow == flow) wanted.push_back(std::string(owner.name) + "." + std::string(one.name));
      }
    };
    want(production, Flow::synthesized);
    for (const Production* const callee : callees_of(grammar, production)) want(*callee, Flow::inherited);
    std::vector<std::string> defined;
    for (const Rule& rule : production.rules) defined.push_back(rule.defines.text());
    EXPECT_THAT(defined, testing::UnorderedElementsAreArray(wanted)) << production.name;
  }
}

TEST_P(EachDialect, RulesReadOnlyAttributesThatExist) {
  const Grammar& fullest = grammar_of(Dialect::standard);
  for (const Production& production : grammar.productions) {
    for (const Rule& rule : production.rules) {
      for (Source source : rule.sources) {
        if (source.otherwise) source.among.push_back(*source.otherwise);
        for (const Reference& read : source.among) {
          if (!read.attribute) continue;
          EXPECT_NE(fullest.find(symbol_name(read.symbol()))->attribute(*read.attribute), nullptr) << read.text();
        }
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Grammar, EachDialect, testing::Values(Dialect::simple, Dialect::standard));

}  // namespace
}  // namespace pgncheck
