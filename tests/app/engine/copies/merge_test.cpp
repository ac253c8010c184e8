#include "app/engine/copies/merge.h"

#include <gmock/gmock.h>

#include <random>
#include <set>
#include <sstream>

#include "app/engine/meaning/meaning.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"
#include "parser/parse.h"

namespace pgncheck::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

const ParseOptions usual_options;

MergeResult merged_from(const std::vector<std::string>& texts, bool folds = false,
                        const ParseOptions& options = usual_options) {
  std::vector<GameText> games;
  games.reserve(texts.size());
  for (const std::string& text : texts) games.push_back({text, &options});
  return folds ? fold_lines(games) : merge_copies(games);
}

std::string one_line_of(const MergeResult& result) {
  if (result.merged.size() != 1 || !result.refused.empty()) return "not merged";
  std::string moves = result.merged[0].text.substr(result.merged[0].text.find("\n\n") + 2);
  std::ranges::replace(moves, '\n', ' ');
  return moves.substr(0, moves.size() - 2);
}

// The moves of the one game that these become.
std::string union_of(std::vector<std::string> texts) {
  for (std::string& text : texts) text.insert(0, "[Date \"2021.01.02\"]\n\n");
  return one_line_of(merged_from(texts));
}

// Writes one annotated game as several copies at once. Each note goes to some of them, and to the whole game, which is
// the last text. Each copy has its own way to spell.
class SplitGame {
 public:
  explicit SplitGame(unsigned seed) : random_(seed), texts_(3 + random_() % 3) {
    const unsigned all = (1U << texts_.size()) - 1;
    put(all, "[Date \"2021.01.02\"]\n");
    for (const char* const tag : {"[Event \"e\"] ", "[White \"w\"] ", "[ECO \"A00\"] "}) put(some_of(all), tag);
    put(all, "\n\n");
    put(some_of(all), "{intro} ");
    write_line({}, 4 + static_cast<int>(random_() % 24), all, 0);
    put(all, "1-0\n");
  }

  std::vector<std::string> copies() const { return {texts_.begin(), texts_.end() - 1}; }
  const std::string& whole() const { return texts_.back(); }

 private:
  unsigned some_of(unsigned holders) {
    const unsigned whole = 1U << (texts_.size() - 1);
    unsigned some = 0;
    while ((some & ~whole) == 0) some = holders & static_cast<unsigned>(random_());
    return some | whole;
  }

  void put(unsigned holders, const std::string& text, const std::string& otherwise = {}) {
    for (std::size_t copy = 0; copy < texts_.size(); ++copy) {
      if ((holders >> copy & 1) != 0) texts_[copy] += copy == 1 && !otherwise.empty() ? otherwise : text;
    }
  }

  void write_line(chess::Position position, int plies, unsigned holders, int depth,
                  std::optional<chess::Move> first = {}) {
    for (; plies > 0; --plies, first.reset()) {
      std::vector<chess::Move> moves = chess::legal_moves(position);
      if (moves.empty()) return;
      std::shuffle(moves.begin(), moves.end(), random_);
      const chess::Move move = first.value_or(moves[0]);
      const std::string number = Ply(position.move_number(), position.side_to_move()).text();
      put(holders, number + " " + chess::san(position, move) + " ",
          number + chess::uci(position, move, false) + "\r\n");
      if (random_() % 5 == 0) put(some_of(holders), "$1 ", "! ");
      for (const char* const form : {"{note_", "{[%cal_"}) {
        const std::string text = form + std::to_string(++serial_) + (form[1] == '[' ? "]} " : "} ");
        if (random_() % 4 == 0) put(some_of(holders), text);
      }
      for (std::size_t other = 1; !first && depth < 3 && other < moves.size() && random_() % 5 == 0; ++other) {
        const unsigned some = some_of(holders);
        put(some, "( ");
        if (random_() % 3 == 0) put(some_of(some), "{lead_" + std::to_string(++serial_) + "} ");
        write_line(position, 1 + static_cast<int>(random_() % 4), some, depth + 1, moves[other]);
        put(some, ") ");
      }
      position.make(move);
      // Not everybody follows a variation to its end.
      if (depth > 0 && random_() % 4 == 0) holders = some_of(holders);
    }
  }

  std::mt19937 random_;
  std::vector<std::string> texts_;
  int serial_ = 0;
};

// Each move and note with the moves that lead to it, read without the parser. The comments have no spaces.
std::multiset<std::string> all_that_is_said(const std::string& game) {
  std::string spaced;
  for (const char byte : game.substr(game.find("\n\n")))
    spaced += byte == '(' || byte == ')' ? std::string{' ', byte, ' '} : std::string(1, byte);
  std::multiset<std::string> said;
  std::vector<std::pair<std::string, std::string>> paths(1);  // before the last move of each open line, and after it
  std::istringstream words(spaced);
  for (std::string word; words >> word;) {
    if (word == "(") {
      paths.emplace_back("", std::string(paths.back().first));
    } else if (word == ")") {
      paths.pop_back();
    } else if (is_letter(word.front())) {
      paths.back() = {paths.back().second, paths.back().second + " " + word};
      said.insert((paths.size() == 1 ? "main" : "") + paths.back().second);
    } else if (!word.ends_with('.')) {
      said.insert(paths.back().second + " " + word);
    }
  }
  return said;
}

Meaning meaning_of_game(const std::string& game) {
  const Text text(game);
  TreeBuilder builder;
  Batch batch;
  parse(text, text.all(), {}, batch, builder);
  return meaning_of(text, builder.tree());
}

TEST(Merge, GivesBackAGameWhoseNotesWereSplit) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const SplitGame game(seed);
    std::vector<std::string> copies = game.copies();
    const MergeResult result = merged_from(copies);
    ASSERT_EQ(result.merged.size(), 1U) << game.whole();
    const std::string& text = result.merged[0].text;
    EXPECT_EQ(result.merged[0].games.size(), copies.size());
    ASSERT_EQ(all_that_is_said(text), all_that_is_said(game.whole())) << text << game.whole();
    ASSERT_TRUE(meaning_of_game(text) == meaning_of_game(game.whole())) << text << game.whole();
    copies.insert(copies.begin(), text);
    ASSERT_EQ(merged_from(copies).merged.at(0).text, text) << "a second merge adds nothing";
  }
}

TEST(Merge, WritesNoTextTwiceAndLosesNone) {
  const auto comments = [](const std::string& one, const std::string& other) {
    return union_of({"1. e4 " + one + " *", "1. e4 " + other + " *"}).substr(6);
  };
  EXPECT_EQ(comments("{Good\nmove}", "{ Good move } $1"), "$1 {Good move} *");
  EXPECT_EQ(comments("{Good}", "{Good, but slow}"), "{Good, but slow} *");
  EXPECT_EQ(comments("{good}", "{not good}"), "{good} {not good} *");
  EXPECT_EQ(comments("{a} {b}", "{a b}"), "{a} {b} *");
  EXPECT_EQ(comments("{[%clk 1:00] Best.}", "{Bob: hm. Best.}"), "{[%clk 1:00]} {Bob: hm. Best.} *");
  EXPECT_EQ(comments("{[%clk 1:00] a}", "{[%eval 0.3] [%clk 1:00]}"), "{[%clk 1:00] a} {[%eval 0.3]} *");
  EXPECT_EQ(comments("{Best by test. Anna: yes}", "{Best by test. Bob: no}"), "{Best by test. Anna: yes} {Bob: no} *");
  EXPECT_EQ(comments("{Why? Greed.}", "{Why? Fear.}"), "{Why? Greed.} {Why? Fear.} *");
  EXPECT_EQ(comments("{caf\xE9}", "{café}"), "{caf\xE9} *");
}

TEST(Merge, KeepsTheLongestLineAndEveryVariation) {
  EXPECT_EQ(union_of({"1. e4 e5 (1... e5 2. Nf3 {a} (2. f4)) *", "1. e4 e5 2. Nf3 Nc6 0-1"}),
            "1. e4 e5 2. Nf3 {a} (2. f4) 2... Nc6 0-1");
  EXPECT_EQ(union_of({"1. e4 {a} {b} {c} e5 *", "1. e4 e5 (1... e5 2. Nf3) 1-0"}),
            "1. e4 {a} {b} {c} 1... e5 (1... e5 2. Nf3) 1-0");
  EXPECT_EQ(union_of({"1. e4 e5 (1... c5 2. Nf3) *", "1. e4 e5 (1... c5 2. c3) *"}),
            "1. e4 e5 (1... c5 2. Nf3 (2. c3)) *");
  EXPECT_EQ(one_line_of(merged_from({"1. Sf3 {Dxd8} *", "1. Sf3 (1. Sc3) *"}, false,
                                    {.reading = {.language = find_language("de")}})),
            "1. Sf3 {Dxd8} (1. Sc3) *");
}

TEST(Merge, LeavesTheSameTextAsItIs) {
  const MergeResult result = merged_from({"1.e4! *", "1.e4! *\n\n"});
  EXPECT_THAT(result.merged.at(0).games, testing::ElementsAre(0, 1));
  EXPECT_EQ(result.merged[0].text, "");
}

TEST(Merge, SaysWhichValueOfATagItKept) {
  const MergeResult result =
      merged_from({"[White \"Tal\"][Date \"2021.01.02\"][WhiteElo \"2600\"][PlyCount \"1\"] 1. e4 *",
                   "[White \"Tal, M\"][Date \"2021.01.02\"][WhiteElo \"2605\"][Site \"Riga\"] 1. e4 e5 1-0"});
  EXPECT_EQ(result.merged.at(0).text,
            "[Event \"?\"]\n[Site \"Riga\"]\n[Date \"2021.01.02\"]\n[Round \"?\"]\n[White \"Tal, M\"]\n[Black \"?\"]\n"
            "[Result \"1-0\"]\n[PlyCount \"2\"]\n[WhiteElo \"2600\"]\n\n1. e4 e5 1-0\n\n");
  std::string choices;
  for (const auto& [game, name, other, kept] : result.merged[0].choices)
    choices.append(std::to_string(game)).append(name).append(other).append(">").append(kept) += " ";
  EXPECT_EQ(choices, "0WhiteTal>Tal, M 0PlyCount1>2 1WhiteElo2605>2600 ");
}

TEST(Merge, NeverJoinsTwoGamesThroughAThirdThatFitsBoth) {
  for (const auto& [one, other] : {std::pair("[White \"Tal\"] 1. e4 {a} *", "[White \"Keres\"] 1. e4 {b} *"),
                                   {"1. e4 {a} 1-0", "1. e4 {b} 0-1"}}) {
    const MergeResult result = merged_from({"1. e4 {x} {y} *", one, other});
    EXPECT_THAT(result.merged.at(0).games, testing::ElementsAre(0, 1));
  }
}

TEST(Merge, TakesABrokenCopyOnlyIfNothingIsLost) {
  EXPECT_EQ(union_of({"1. e4 e5 7. Nf3 {a} Nc6 3. Bb5 *", "1. e4 {b} e5 2. Nf3 Nc6 3. Bb5 *"}),
            "1. e4 {b} 1... e5 2. Nf3 {a} 2... Nc6 3. Bb5 *");
  const MergeResult result = merged_from({"1. e4 {a} e5 3. Nf3 *", "1. e4 {b} e5 2. Nf3 *"});
  EXPECT_EQ(result.merged.size(), 0U);
  EXPECT_EQ(result.refused.size(), 1U);
}

TEST(Fold, MakesOneTreeOfLinesAndKeepsTheirNames) {
  EXPECT_EQ(one_line_of(merged_from(
                {"1. e4 e5 *", "1. e4 c5 2. Nf3 *", "1. e4 e5 2. Nf3 {main} *", "1. d4 *", "1. e4 c5 2. c3 *"}, true)),
            "1. e4 (1. d4) 1... e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 {main} *");
  const MergeResult named = merged_from({"[Event \"W\"][Opening \"Open}\"] 1. e4 e5 1-0", "[Event \"W\"] 1. e4 c5 *",
                                         "1. e4 {", "[FEN \"k7/8/8/8/8/8/8/K7 w\"] 1. Ka2 *"},
                                        true);
  EXPECT_THAT(
      named.merged.at(0).text,
      testing::AllOf(HasSubstr("[Event \"W\"]"), EndsWith("1. e4 e5 {Result: 1-0; Opening: Open).} (1... c5) *\n\n")));
  EXPECT_EQ(named.merged[0].games.size(), 2U);
  EXPECT_EQ(named.refused.at(0).first, 2U);
}

}  // namespace
}  // namespace pgncheck::test
