// A table-driven recogniser, made from what `pgncheck grammar` prints, against the hand-written parser.

#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "parser/parse.h"
#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

using Sentence = std::vector<std::string>;

bool opens(const std::string& terminal) { return terminal == R"("{")" || terminal == R"("(")"; }
bool closes(const std::string& terminal) { return terminal == R"("}")" || terminal == R"x(")")x"; }
bool is_number(const std::string& terminal) { return terminal.starts_with("N."); }
bool is_result(const std::string& terminal) { return terminal.find('-') != std::string::npos; }

class PrintedGrammar {
 public:
  PrintedGrammar() {
    const auto printed =
        nlohmann::json::parse(test::Workspace().run("pgncheck grammar --dialect simple --table --json").out);
    for (const auto& one : printed["bnf"]) {
      choices_[one["left"]].push_back(rights_.size());
      rights_.push_back(one["right"]);
    }
    printed["table"].get_to(table_);
    for (const auto& one : printed["terminals"]) terminals.push_back(one["name"]);
  }

  // Past a depth, the shortest right side ends the derivation.
  void derive(const std::string& symbol, std::mt19937& random, Sentence& sentence, int depth = 0) {
    if (!choices_.contains(symbol)) return sentence.push_back(symbol);
    const std::vector<std::size_t>& all = choices_.at(symbol);
    const bool must_end = depth > 22 || sentence.size() > 60;
    const std::size_t chosen = must_end ? all.back() : all[random() % (2 * all.size() - 1) / 2];
    used_.insert(chosen);
    for (const std::string& part : rights_[chosen]) derive(part, random, sentence, depth + 1);
  }

  bool has_used_every_production() const { return used_.size() == rights_.size(); }

  bool recognises(const Sentence& sentence) const {
    Sentence stack = {"$", "File"};
    for (std::size_t at = 0; !stack.empty();) {
      const std::string lookahead = at < sentence.size() ? sentence[at] : "$";
      const std::string top = stack.back();
      stack.pop_back();
      if (top == lookahead) {
        ++at;
      } else if (table_.contains(top) && table_.at(top).contains(lookahead)) {
        const Sentence& right = rights_[table_.at(top).at(lookahead).front()];
        stack.insert(stack.end(), right.rbegin(), right.rend());
      } else {
        return false;
      }
    }
    return true;
  }

  Sentence terminals;

 private:
  std::vector<Sentence> rights_;
  std::map<std::string, std::vector<std::size_t>> choices_;
  std::map<std::string, std::map<std::string, std::vector<std::size_t>>> table_;
  std::set<std::size_t> used_;
};

// A sentence as text. Turns get their right numbers, so one condition is left that it may break.
struct Written {
  std::string text;
  Sentence tokens;  // as the scanner sees them: what a comment has no use for is a word
  bool black_always_moved = true;
};

std::string spelling_of(const std::string& terminal, int turn, std::mt19937& random) {
  static const std::map<std::string, std::vector<std::string>> spellings = {
      {"move", {"e4", "Nxd5", "O-O", "O-O-O", "exd8=Q", "R1a3", "xh1", "Paxa1"}},
      {"check", {"+", "#"}},
      {"glyph", {"!", "?", "!!", "??", "!?", "?!"}},
      {"name", {"Event", "Descripción", "4evB"}},
      {"string", {R"("")", R"("a \"b\"")"}},
      {"word", {"good", "Rex", "común"}},
      {"sign", {","}},
      {"command", {"[%clk 0:05:00]"}},
      {R"("]")", {"]\n"}}};
  if (is_number(terminal)) return std::to_string(std::max(turn, 1)) + terminal.substr(1);
  if (!spellings.contains(terminal)) return terminal.substr(1, terminal.size() - 2);
  return spellings.at(terminal)[random() % spellings.at(terminal).size()];
}

std::string as_scanned_in_comment(const Sentence& sentence, std::size_t at, const std::string& previous) {
  const std::string& terminal = sentence[at];
  if (is_number(terminal)) return at + 1 < sentence.size() && sentence[at + 1] == "move" ? terminal : "word";
  if (terminal == "check") return previous == "move" ? terminal : "sign";
  if (terminal == "glyph") return previous == "move" || previous == "check" ? terminal : "sign";
  return opens(terminal) || closes(terminal) || terminal == "move" ? terminal : "word";
}

Written write_out(const Sentence& sentence, std::mt19937& random) {
  Written written;
  int depth = 0;
  int turn = 0;
  int moves = 0;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const std::string& terminal = sentence[at];
    const std::string previous = at == 0 ? "" : written.tokens.back();
    written.tokens.push_back(depth > 0 ? as_scanned_in_comment(sentence, at, previous) : terminal);
    if (depth == 0 && terminal == "N.") {
      written.black_always_moved &= turn == 0 || moves == 2;
      ++turn;
      moves = 0;
    }
    if (depth == 0 && terminal == "move") ++moves;
    if (depth == 0 && is_result(terminal)) turn = 0;
    depth += (opens(terminal) ? 1 : 0) - (closes(terminal) ? 1 : 0);
    const bool touches = (terminal == "check" && previous == "move") ||
                         (terminal == "glyph" && (previous == "move" || previous == "check")) ||
                         (terminal == "name" && previous == R"("[")") || terminal == R"("]")";
    written.text += (touches ? "" : " ") + spelling_of(terminal, turn, random);
  }
  return written;
}

Sentence mutated(Sentence sentence, const Sentence& terminals, std::mt19937& random) {
  const std::size_t at = random() % sentence.size();
  const std::string& other = terminals[random() % terminals.size()];
  switch (random() % 4) {
    case 0: sentence.erase(sentence.begin() + at); break;
    case 1: sentence.insert(sentence.begin() + at, other); break;
    case 2: sentence[at] = other; break;
    default: std::swap(sentence[at], sentence[(at + 1) % sentence.size()]);
  }
  return sentence;
}

bool parser_accepts(const std::string& pgn) {
  ParseOptions options;
  options.use_dialect(Dialect::simple);
  const Text text(pgn);
  const Batch batch = parse(text, options);
  return std::none_of(batch.diagnostics.begin(), batch.diagnostics.end(),
                      [](const Diagnostic& one) { return one.severity == Severity::error; });
}

// A tag's name is any word, so there a move or a result would be a name too.
bool has_other_word_for_name(const Sentence& sentence) {
  return std::adjacent_find(sentence.begin(), sentence.end(), [](const std::string& first, const std::string& second) {
           return first == R"("[")" && second != "name";
         }) != sentence.end();
}

TEST(Agreement, TheTableAndTheParserAcceptTheSameSentences) {
  PrintedGrammar grammar;
  std::mt19937 random(4);
  std::map<bool, int> verdicts;
  int disagreements = 0;
  for (int round = 0; round < 1000 && disagreements < 20; ++round) {
    Sentence derived;
    grammar.derive("File", random, derived);
    ASSERT_TRUE(grammar.recognises(derived));
    for (int variant = 0; variant < 8; ++variant) {
      const Written written = write_out(variant == 0 ? derived : mutated(derived, grammar.terminals, random), random);
      if (has_other_word_for_name(written.tokens)) continue;
      const bool is_sound = grammar.recognises(written.tokens) && written.black_always_moved;
      ++verdicts[is_sound];
      if (parser_accepts(written.text) == is_sound) continue;
      ++disagreements;
      ADD_FAILURE() << "only the " << (is_sound ? "table" : "parser") << " accepts:\n" << written.text;
    }
  }
  EXPECT_TRUE(grammar.has_used_every_production());
  EXPECT_GT(verdicts[true], 1000);
  EXPECT_GT(verdicts[false], 1000);
}

}  // namespace
}  // namespace pgncheck
