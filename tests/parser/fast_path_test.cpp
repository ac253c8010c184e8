#include "tests/support/fast_path.h"

#include <gtest/gtest.h>

#include "parser/fast_path.h"
#include "tests/support/core_games.h"
#include "tests/support/mutations.h"

namespace pgncheck::test {
namespace {

// Legal, and written so that the fast path takes most of it.
constexpr std::string_view plain_game =
    "[Event \"Club\"]\n[White \"Quill\"]\r\n[Result \"1-0\"]\n\n"
    "1. e4 d5 2. exd5 { [%clk 0:01:00] } 2... Qxd5 $2 3. Nc3 Qe5+ 4.Be2 Bg4 $14 {so}\n"
    "5. Nf3 Nc6 (5... Bxf3 6. gxf3 ({or} 6. d4 $1) (6. h3 Qxe2+) a6 7. d4 b6 8. a3 (8. Bb5 $2 {no})) 6. O-O O-O-O {not "
    "Qxe2} "
    "7. Nxe5 a6 1-0\n";

ParseOptions some_options(std::mt19937& random) {
  ParseOptions options{.legal = random() % 2 == 0, .finds_repairs = random() % 16 == 0};
  if (random() % 8 == 0) options.use_dialect(Dialect::simple);
  if (random() % 8 == 0) options.policy.enable_pedantic();
  if (random() % 8 == 0) options.reading.choose_pieces(random() % 2 == 0 ? "auto" : "es");
  return options;
}

// How many tags, plies and comments it takes from the start of `pgn`.
std::uint32_t taken_fast(std::string_view pgn, bool is_on) {
  const Text text(pgn);
  const ParseOptions options{.keep_lists = false, .fast_path = is_on};
  Batch batch;
  Partners partners(text);
  TokenStream<false> in(text, options, batch, Tools{{partners}}, {});
  in.scanner.next_from(text.start());
  const FastPath<false> fast_path(in);
  TagSection section(in);
  Line line;
  Ply expected;
  Tags tags;
  Turns turns;
  if (in.at(TokenKind::open_tag)) fast_path.take_tags(in, section, tags);
  if (in.at(TokenKind::number)) fast_path.take_turns(in, expected, line, turns);
  return tags.count + turns.plies + (fast_path.take_comment(in, line) ? 1 : 0);
}

// Otherwise the tests below would compare a parse with itself.
TEST(FastPath, TakesPlainTextUnlessItIsOff) {
  const std::string_view movetext = plain_game.substr(plain_game.find("1. e4"));
  EXPECT_EQ(taken_fast(plain_game, true), 2);
  EXPECT_EQ(taken_fast(movetext, true), 10);
  EXPECT_EQ(taken_fast("{so} e4", true), 1);
  for (const std::string_view pgn : {plain_game, movetext, std::string_view("{so} e4")})
    EXPECT_EQ(taken_fast(pgn, false), 0) << pgn;
}

TEST(FastPath, ChangesNothingInGeneratedAndMessyGames) {
  std::mt19937 random(3);
  for (unsigned round = 0; round < 250; ++round) {
    const std::string pgn = round % 2 == 0 ? CoreGames(round).next().text : messy_text(random);
    ASSERT_NO_THROW(check_fast_path(pgn, some_options(random))) << pgn;
  }
}

// Damage matters where the fast path is at work, so each place in a plain game gets some.
TEST(FastPath, ChangesNothingWhereverAPlainGameIsDamaged) {
  using namespace std::string_view_literals;
  constexpr std::string_view bytes = " \t\r\n\0\x1A\x7F\x85\xA0\xC3.019$%;{}()[]\"\\+#!?=-*xaOQ"sv;
  std::mt19937 random(5);
  for (std::size_t place = 0; place < plain_game.size(); ++place) {
    for (const auto& [lost, added] : {std::pair{1, 0}, {0, 1}, {1, 1}, {0, 2}}) {
      std::string pgn(plain_game);
      pgn.replace(place, lost, added, bytes[random() % bytes.size()]);
      ASSERT_NO_THROW(check_fast_path(pgn, some_options(random))) << pgn;
    }
    ASSERT_NO_THROW(check_fast_path(plain_game.substr(0, place), some_options(random))) << place;
  }
}

// Its table of numbers ends.
TEST(FastPath, ChangesNothingInAVeryLongGame) {
  std::string pgn;
  for (int turn = 1; turn < 200; ++turn) pgn += std::to_string(turn) + (turn % 2 == 1 ? ". Nf3 Nf6 " : ". Ng1 Ng8 ");
  for (const bool legal : {false, true}) EXPECT_NO_THROW(check_fast_path(pgn + "*", {.legal = legal}));
}

}  // namespace
}  // namespace pgncheck::test
