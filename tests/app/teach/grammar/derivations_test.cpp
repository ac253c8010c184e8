// Every derivation and example is replayed by this test, on our grammars and on random ones.

#include "app/teach/grammar/derivations.h"

#include <gmock/gmock.h>

#include <random>

#include "app/teach/grammar/read_grammar.h"
#include "app/teach/grammar/why.h"

namespace pgncheck {
namespace {

using testing::HasSubstr;

bool follows_by(const Form& before, const PlainProduction& production, const Form& after) {
  for (std::size_t place = 0; place < before.size(); ++place) {
    Form next = before;
    next.insert(next.erase(next.begin() + place), production.right.begin(), production.right.end());
    if (before[place] == production.left && next == after) return true;
  }
  return false;
}

void expect_proof(const Reason& reason, const NonTerminal& symbol, const Ll1Analysis& analysis) {
  SCOPED_TRACE(reason.member + " in " + reason.set);
  ASSERT_FALSE(reason.steps.empty());
  for (std::size_t step = 1; step < reason.steps.size(); ++step)
    EXPECT_TRUE(follows_by(reason.steps[step - 1].form, analysis.productions[*reason.steps[step].production],
                           reason.steps[step].form));
  const Form& last = reason.steps.back().form;
  if (reason.set.starts_with("FIRST")) {
    EXPECT_EQ(reason.steps.front().form, Form{symbol.name});
    EXPECT_EQ(last.empty() ? "ε" : last.front(), reason.member);
  } else {
    const Form pair = {symbol.name, reason.member};
    EXPECT_EQ(reason.steps.front().form, (Form{analysis.symbols.front().name, "$"}));
    EXPECT_NE(std::search(last.begin(), last.end(), pair.begin(), pair.end()), last.end());
  }
}

// By a table of which symbol derives which stretch, grown until nothing is new.
bool derives(const Ll1Analysis& analysis, const Form& text) {
  std::map<std::pair<std::string, std::size_t>, std::set<std::size_t>> ends;
  for (std::size_t at = 0; at < text.size(); ++at) ends[{text[at], at}] = {at + 1};
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const PlainProduction& production : analysis.productions) {
      for (std::size_t start = 0; start <= text.size(); ++start) {
        std::set<std::size_t> reached = {start};
        for (const std::string& symbol : production.right) {
          for (const std::size_t from : std::exchange(reached, {})) reached.merge(std::set(ends[{symbol, from}]));
        }
        for (const std::size_t end : reached) has_grown |= ends[{production.left, start}].insert(end).second;
      }
    }
  }
  return ends[{analysis.symbols.front().name, 0}].contains(text.size() - 1);
}

// Gives the number of conflicts.
std::size_t expect_evidence(const Grammar& grammar, bool parses_examples) {
  const Ll1Analysis analysis = analyse(grammar);
  const Derivations derivations(analysis);
  for (const NonTerminal& symbol : analysis.symbols) {
    for (const std::string& terminal : symbol.first)
      expect_proof({"FIRST", terminal, derivations.of_first(symbol.name, terminal)}, symbol, analysis);
    if (symbol.nullable) expect_proof({"FIRST", "ε", derivations.of_first(symbol.name, "")}, symbol, analysis);
    for (const std::string& terminal : symbol.follow)
      expect_proof({"FOLLOW", terminal, derivations.of_follow(symbol.name, terminal)}, symbol, analysis);
    for (const std::string& lookahead : symbol.reachable ? Ll1Analysis::conflicts(symbol) : Lookaheads()) {
      const std::vector<ConflictExample> examples = derivations.of_conflict(symbol, lookahead);
      EXPECT_EQ(examples.size(), symbol.row.at(lookahead).size());
      for (ConflictExample example : examples) {
        EXPECT_EQ(example.read, examples.front().read);
        EXPECT_EQ(example.unread.front(), lookahead);
        example.read.insert(example.read.end(), example.unread.begin(), example.unread.end());
        EXPECT_TRUE(!parses_examples || derives(analysis, example.read));
      }
    }
  }
  return analysis.conflict_count();
}

TEST(Derivations, ProveEachMemberAndConflictOfOurGrammars) {
  EXPECT_EQ(expect_evidence(course_grammar(), false), 0U);
  EXPECT_GT(expect_evidence(grammar_of(Dialect::standard), false), 10U);
}

TEST(Derivations, ProveEachMemberAndConflictOfRandomGrammars) {
  constexpr std::string_view items[] = {"a", "b", "c", "S", "T", "U", "|", "|", "[ a ]", "{ T }", "( b | U )"};
  std::mt19937 random(3);
  std::size_t conflicts = 0;
  for (int round = 0; round < 150; ++round) {
    std::string text;
    for (const std::string name : {"S", "T", "U"}) {
      text += "\n" + name + " ->";
      for (auto count = random() % 5; count > 0; --count) text.append(" ").append(items[random() % std::size(items)]);
    }
    SCOPED_TRACE(text);
    NotationFile file("", text);
    const Grammar grammar = read_grammar(file);
    if (!file.has_errors()) conflicts += expect_evidence(grammar, true);
  }
  EXPECT_GT(conflicts, 50U);
}

std::string as_read(std::string_view text) {
  NotationFile file("g", text);
  const Grammar grammar = read_grammar(file);
  std::string lines = file.rendered({.one_line = true});
  for (const Production& one : file.has_errors() ? std::vector<Production>() : grammar.productions)
    lines += std::string(one.name) + " → " + notation_of(one.right) + "\n";
  return lines;
}

TEST(WrittenGrammar, IsReadHoweverItWasTyped) {
  const std::string_view spellings[] = {"E → id { \"+\" E' }\nE' → id | ε\n",
                                        "\xEF\xBB\xBF# sums\r\nE->id{\"+\" E'}\r\nE' ::= id\r\n  | λ\r\n",
                                        "E -> id {\n \"+\" E' } // more\nE' -> 'id'\nE' ->"};
  for (const std::string_view text : spellings) EXPECT_EQ(as_read(text), spellings[0]);
}

TEST(WrittenGrammar, EachMistakeIsNamed) {
  const std::pair<std::string, std::string_view> cases[] = {
      {"", "g:1:1: error: there is no production"},
      {"S = a", "g:1:1: error: expected '→' or '->' after 'S'"},
      {"S -> [ a\nT -> b", "g:1:6: error: this '[' is never closed"},
      {"S -> a )", "g:1:8: error: this ')' closes no bracket"},
      {"S -> a T -> b", "g:1:10: error: a production has one arrow"},
      {"Sum -> Trem\nTerm -> a", "g:1:8: error: 'Trem' has no production; did you mean 'Term'?"},
      {"S -> T*\nT -> a", "write { T } to repeat"},
      {"S -> ( S ) | a", "g:1:6: error: these parentheses group no alternatives"},
      {"S -> S a", "g:1:1: error: 'S' derives no text"},
      {"S -> a\nT -> b", "g:2:1: warning: 'T' cannot be reached"},
      {"S -> " + std::string(5000, '('), "nest more than 50 deep"}};
  for (const auto& [text, fault] : cases) EXPECT_THAT(as_read(text), HasSubstr(std::string(fault)));
}

TEST(WrittenGrammar, ADerivationOfExponentialLengthIsNotShown) {
  std::string text = "S -> A0 b";
  for (int level = 0; level < 70; ++level) {
    const std::string next = " A" + std::to_string(level + 1);
    text.append("\nA").append(std::to_string(level)).append(" ->").append(next).append(next);
  }
  NotationFile file("", text + "\nA70 -> ε");
  const Grammar grammar = read_grammar(file);
  EXPECT_THAT(reasons_for("b in FIRST(S)", analyse(grammar)).at(0).steps, testing::IsEmpty());
}

}  // namespace
}  // namespace pgncheck
