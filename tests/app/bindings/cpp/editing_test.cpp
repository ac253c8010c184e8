#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "app/bindings/include/pgncheck/api.h"
#include "tests/support/mutations.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string line_in_words(const api::Variation& line) {
  std::string text;
  for (const std::string& comment : line.comments) text += "{" + comment + "}";
  for (const api::Move& move : line.moves) {
    text += " " + move.san;
    for (const unsigned nag : move.nags) text += "$" + std::to_string(nag);
    for (const std::string& comment : move.comments) text += "{" + comment + "}";
    for (const api::Variation& variation : move.variations) text += "(" + line_in_words(variation) + ")";
  }
  return text;
}

std::vector<api::Game> games_or_none(const std::string& text) {
  try {
    return api::parse(text);
  } catch (const api::Error&) {
    return {};
  }
}

std::string text_of_games(const std::vector<api::Game>& games) {
  std::ostringstream stream;
  api::write(games, stream);
  return stream.str();
}

TEST(Editing, MakesAGameFromNothing) {
  api::Game game;
  const api::Game copy = game;
  game.set_tag("White", "Quill, Ada");
  game.add_moves({"e4", "e5", "g1f3"});
  game.set_comments({1}, {"solid"});
  game.add_variation({1}, {"c5", "Nf3"});
  game.set_nags({1, 0, 0}, {1});
  game.set_result("1-0");
  const Workspace here;
  api::write(game, here.path("new.pgn"));
  EXPECT_EQ(here.read("new.pgn"),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Quill, Ada\"]\n[Black \"?\"]\n"
            "[Result \"1-0\"]\n\n1. e4 e5 {solid} (1... c5 $1 2. Nf3) 2. Nf3 1-0\n\n");
  EXPECT_EQ(game.moves()[2].uci, "g1f3");
  EXPECT_EQ(game.winner(), api::Winner::white);
  EXPECT_TRUE(copy.moves().empty());
}

TEST(Editing, RemovesAndReplaces) {
  api::Game game =
      api::parse("[White \"A\"]\n[white \"B\"]\n[Site \"C\"]\n\n1. e4 (1. d4) (1. c4)\ne5 2. Nf3 * {end}\n")[0];
  game.set_tag("White", "\"]\\");
  game.remove_tag("site");
  game.remove_variation({0, 0});
  game.add_move("e5", {0, 0});
  game.remove_moves({2});
  game.replace_moves({1}, {"d5", "exd5"});
  EXPECT_EQ(game.text(), "[White \"\\\"]\\\\\"]\n\n1. e4 (1. c4 e5)\n1... d5 2. exd5 * {end}\n");
  EXPECT_EQ(game.capture_text(), "2. exd5");
}

TEST(Editing, SaysWhyItRefuses) {
  api::Game game = api::parse("1. e4 e5 2. Ke3 Nc6 *")[0];
  const auto refuses = [](const char* words) { return ThrowsMessage<std::invalid_argument>(HasSubstr(words)); };
  EXPECT_THAT([&] { game.add_move("d4"); }, refuses("cannot be replayed as far as this"));
  EXPECT_THAT([&] { game.add_variation({1}, {"Qh4"}); }, refuses("1... Qh4 cannot be played"));
  EXPECT_THAT([&] { game.add_variation({1}, {"d5+"}); }, refuses("the move is d5"));
  EXPECT_THAT([&] { game.set_nags({4}, {1}); }, refuses("no such move"));
  EXPECT_THAT([&] { game.set_nags({}, {1}); }, refuses("path of a move"));
  EXPECT_THAT([&] { game.set_tag("FEN", "8/8"); }, refuses("would give the game an error"));
  EXPECT_THAT([&] { game.set_comments({0}, {"a\n\n[A \"b\"]\n[C \"d\"]\n\n1. d4"}); }, refuses("this edit is refused"));
  EXPECT_EQ(game.text(), "1. e4 e5 2. Ke3 Nc6 *");
}

// Makes one edit of the game, and the same of its main line as a value.
void edit_game_and_line(std::mt19937& random, api::Game& game, api::Variation& line) {
  const std::vector<std::string> texts = {"a", "} 1-0 {", ") 2. d4 (", "é \"", "[%clk 0:00:01]", "b\n% c", "; d"};
  const std::string& text = texts[random() % texts.size()];
  const std::size_t kind = line.moves.empty() ? random() % 2 : random() % 7;
  const std::size_t at = line.moves.empty() ? 0 : random() % line.moves.size();
  if (kind == 0) {
    game.set_tag("White", "} \"] 1-0");
    EXPECT_EQ(game.tag("White"), "} \"] 1-0");
  } else if (kind == 1) {
    line.comments = {text};
    game.set_comments({}, line.comments);
  } else if (kind == 2 || kind == 3) {
    kind == 2 ? line.moves[at].comments.push_back(text) : line.moves[at].comments.clear();
    game.set_comments({at}, line.moves[at].comments);
  } else if (kind == 4) {
    line.moves[at].nags = {7, 14};
    game.set_nags({at}, line.moves[at].nags);
  } else if (!line.moves[at].variations.empty()) {
    line.moves[at].variations.erase(line.moves[at].variations.begin());
    game.remove_variation({at, 0});
  }
}

TEST(Editing, ChangesJustWhatWasAskedInMessyGames) {
  std::mt19937 random(24);
  int sound = 0;
  int refused = 0;
  for (int round = 0; round < 150; ++round) {
    for (const api::Game& old : games_or_none(messy_text(random))) {
      api::Game game = old;
      api::Variation line{game.comments(), game.moves()};
      sound += old.valid() ? 1 : 0;
      try {
        edit_game_and_line(random, game, line);
      } catch (const std::invalid_argument&) {
        refused += old.valid() ? 1 : 0;
        ASSERT_EQ(game.text(), old.text());
        continue;
      }
      ASSERT_EQ(line_in_words({game.comments(), game.moves()}), line_in_words(line)) << old.text();
      ASSERT_EQ(game.result(), old.result()) << old.text();
      ASSERT_GE(game.valid(), old.valid()) << old.text();
    }
  }
  EXPECT_LT(refused * 50, sound);
}

TEST(Writing, GivesMessyFilesBackAndKeepsMovedGamesApart) {
  std::mt19937 random(25);
  for (int round = 0; round < 150; ++round) {
    const std::string text = messy_text(random);
    std::vector<api::Game> games = games_or_none(text);
    if (games.empty()) continue;
    // Broken games may be fenced off, since the writer cannot know what will follow them.
    const std::string whole = text_of_games(games);
    if (std::ranges::all_of(games, &api::Game::valid) || whole.find("% [next game]") == std::string::npos) {
      ASSERT_EQ(whole, text);
    }
    ASSERT_EQ(games_or_none(whole).size(), games.size()) << text;
    std::erase_if(games, [](const api::Game& game) { return !game.valid(); });
    std::shuffle(games.begin(), games.end(), random);
    const std::vector<api::Game> again = games_or_none(text_of_games(games));
    ASSERT_EQ(again.size(), games.size()) << text;
    for (std::size_t at = 0; at < games.size(); ++at) {
      ASSERT_EQ(again[at].tags(), games[at].tags()) << text;
      ASSERT_EQ(again[at].capture_text(), games[at].capture_text()) << text;
    }
  }
}

TEST(Writing, LeavesNoFileUnlessItIsFinished) {
  const Workspace here;
  api::Writer(here.path("a.pgn")).write(api::Game());
  EXPECT_TRUE(std::filesystem::is_empty(here.path()));
  EXPECT_THROW(api::write(api::Game(), here.path("no/a.pgn")), api::Error);
  std::ostringstream failed;
  failed.setstate(std::ios::badbit);
  EXPECT_THROW(api::write({api::Game(), api::Game()}, failed), api::Error);
}

TEST(Writing, FormatSaysWhichGamesItLeft) {
  std::vector<std::string> warnings;
  api::format("1. e4 *\n\n1. e4 e5 3. d4 *\n", {}, {}, &warnings);
  EXPECT_THAT(warnings, testing::ElementsAre("<text>:3:10: warning: game 2 is left as it was: expected move 2, found "
                                             "move 3 [move-number]"));
}

}  // namespace
}  // namespace pgncheck::test
