// No fault changes what is read of another game. The oracle is the generator, which knows what it wrote.

#include <gtest/gtest.h>

#include <random>
#include <regex>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

struct Layout {
  std::string_view after_tag;
  std::string_view before_moves;
  std::string_view after_game;
};

struct Written {
  std::string text;
  std::size_t tags = 0;
  std::uint32_t plies = 0;
  std::uint32_t captures = 0;
  Outcome outcome = Outcome::missing;
};

class Writer {
 public:
  Writer(std::mt19937& random, Layout layout) : random_(random), layout_(layout) {}

  Written game() {
    Written game;
    for (const std::string_view name : {"Event", "Site", "White", "Black", "ECO"}) {
      if (game.tags >= 2 && random_() % 3 == 0) continue;
      game.text.append("[").append(name).append(" \"").append(pick({"?", "Open (A)", "Quill, A."})).append("\"]");
      game.text += layout_.after_tag;
      ++game.tags;
    }
    game.text += layout_.before_moves;
    for (const auto plies = 1 + random_() % 12; game.plies < plies; ++game.plies) add_move(game);
    game.outcome = std::array{Outcome::white_wins, Outcome::black_wins, Outcome::draw}[random_() % 3];
    game.text += outcome_text(game.outcome);
    return game;
  }

  std::string damaged(std::string text) {
    const std::size_t at = random_() % text.size();
    const std::size_t size = 1 + random_() % (random_() % 2 == 0 ? 3 : 40);
    switch (random_() % 6) {
      case 0: return text.substr(at);
      case 1: return text.substr(0, at + 1);
      case 2: return text.erase(at, std::min(size, text.size() - 1));
      case 3: return text.insert(at, text.substr(at, size));
      case 4: return text.insert(at, pick({"{", "}", "(", ")", "[", "]", "\"", ";", "\n\n", " 1-0 ", "\n\n1. "}));
      default:
        return text.erase(std::min(text.find_first_of("{}()[]\"", at), text.size() - 1), text.size() > 1 ? 1 : 0);
    }
  }

 private:
  std::string_view pick(std::initializer_list<std::string_view> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  void add_move(Written& game) {
    const std::string number = std::to_string(game.plies / 2 + 1) + (game.plies % 2 == 0 ? ". " : "... ");
    std::string text = number + std::string(pick({"e4", "Nf3", "Bxc6+", "O-O", "exd5"}));
    if (random_() % 4 == 0)
      text += pick({" {is equal.}", " {after Nxd5 it (nearly) holds}", " {as in Quill 1-0, 1999}"});
    if (random_() % 6 == 0) text += " (" + number + "Qxd8 {or so})";
    game.captures += static_cast<std::uint32_t>(std::ranges::count(text, 'x'));
    game.text.append(text).append(pick({" ", " ", "\n"}));
  }

  std::mt19937& random_;
  Layout layout_;
};

void expect_read_as_written(const Batch& batch, const char* start, const Written& written) {
  const auto game = std::ranges::find(batch.games, start, &Game::start);
  ASSERT_NE(game, batch.games.end());
  ASSERT_TRUE(game->valid);
  EXPECT_EQ(batch.tags_of(*game).size(), written.tags);
  EXPECT_EQ(game->plies, written.plies);
  EXPECT_EQ(game->outcome, written.outcome);
  // By the rule for asides, a comment that is all that remains of a game is its neighbour's.
  const auto is_own = [&](const Capture& each) {
    return each.move.begin >= start && each.move.begin < start + written.text.size();
  };
  EXPECT_EQ(std::ranges::count_if(batch.captures_of(*game), is_own), written.captures);
}

// Whole tags with new names, and then an empty line, are how some people start a game.
bool may_be_first_tags(const std::string& text) {
  static const std::regex whole_tags(R"((\s*\[\s*(?!Event[\s"])[^\s"\[\]]+\s*".*"\s*\])+\s*)");
  return std::regex_match(text, whole_tags);
}

void damage_every_other_game(Layout layout, int faults) {
  std::mt19937 random(19);
  Writer writer(random, layout);
  for (int round = 0; round < 600 && !testing::Test::HasFailure(); ++round) {
    std::string pgn;
    std::vector<std::pair<std::size_t, Written>> sound;
    for (int index = 0; index < 5; ++index) {
      Written game = writer.game();
      if (index % 2 == 0) sound.emplace_back(pgn.size(), game);
      for (int fault = 0; fault < faults && index % 2 == 1; ++fault) game.text = writer.damaged(game.text);
      if (may_be_first_tags(game.text)) continue;
      pgn.append(game.text).append(layout.after_game);
    }
    SCOPED_TRACE(pgn);
    const Text text(pgn);
    const Batch batch = parse(text);
    for (const auto& [offset, game] : sound) expect_read_as_written(batch, text.begin() + offset, game);
  }
}

TEST(Neighbours, StayAsTheyWereBesideOneFault) { damage_every_other_game({"\n", "\n", "\n\n"}, 1); }
TEST(Neighbours, StayAsTheyWereBesideThreeFaults) { damage_every_other_game({"\n", "\n", "\n\n"}, 3); }
TEST(Neighbours, StayAsTheyWereWithWindowsLineEnds) { damage_every_other_game({"\r\n", "\r\n", "\r\n\r\n"}, 2); }
TEST(Neighbours, StayAsTheyWereWithNoEmptyLineAfterTheTags) { damage_every_other_game({"\n", "", "\n\n"}, 2); }

}  // namespace
}  // namespace pgncheck::test
