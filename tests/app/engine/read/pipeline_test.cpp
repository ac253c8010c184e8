#include "app/engine/read/pipeline.h"

#include <gmock/gmock.h>

#include "tests/support/mutations.h"
#include "tests/support/outline.h"

namespace pgncheck::test {
namespace {

struct Piped {
  std::string outline;
  std::string covered;
  std::uint64_t games = 0;
  std::size_t largest_window = 0;
};

Piped pipe(const std::string& pgn, const PipelineOptions& pipeline, const ParseOptions& options = {}) {
  Piped piped;
  for_each_window(*memory_source(pgn), options, pipeline, [&](const Window& window) {
    EXPECT_EQ(window.games_before, piped.games);
    piped.games += window.batch.games.size();
    piped.outline += outline(window.batch, window.locator());
    piped.covered += window.covered().text();
    piped.largest_window = std::max(piped.largest_window, window.text.size());
  });
  return piped;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

void expect_as_if_read_whole(const std::string& pgn, const PipelineOptions& pipeline,
                             const ParseOptions& options = {}) {
  const Window whole = whole_window(pgn, options);
  const Piped piped = pipe(pgn, pipeline, options);
  ASSERT_EQ(piped.outline, outline(whole.batch, whole.locator())) << "pieces of " << pipeline.piece_size;
  ASSERT_EQ(piped.covered, pgn);
}

TEST(Pipeline, PiecesAndThreadsChangeNothingInMessyText) {
  std::mt19937 random(11);
  for (unsigned round = 0; round < 40 && !HasFailure(); ++round) {
    std::string pgn;
    while (pgn.size() < 14'000) pgn += messy_text(random);
    ParseOptions options{.legal = round % 2 == 0};
    if (round % 5 == 0) options.use_dialect(Dialect::simple);
    if (round % 3 == 0) options.policy.enable_pedantic();
    expect_as_if_read_whole(pgn, {.threads = 1 + round % 4, .piece_size = std::size_t{50} << (round % 7)}, options);
  }
}

TEST(Pipeline, ACutInsideACommentIsFoundOut) {
  const std::string game = "[Event \"real\"]\n\n1. e4 {as in 1-0\n\n[Event \"quoted\"]\nNxe4 " +
                           repeated("and so on ", 30) + "} 1... d5 2. exd5 1-0\n\n";
  const std::string pgn = repeated(game, 60);
  for (const std::size_t size : {1, 97, 1000}) expect_as_if_read_whole(pgn, {.threads = 3, .piece_size = size});
}

TEST(Pipeline, AllOnOneLineKeepsItsColumns) {
  expect_as_if_read_whole("\xEF\xBB\xBF" + repeated("1. e4 {más} e9 2. exd5 1-0 ", 500),
                          {.threads = 2, .piece_size = 300});
}

TEST(Pipeline, TextWithoutGamesIsStillCovered) {
  for (const std::string& pgn :
       {std::string(), std::string("\xEF\xBB\xBF"), repeated("\n", 9000), repeated("minutes of a meeting\n", 900)}) {
    expect_as_if_read_whole(pgn, {.threads = 2, .piece_size = 100});
  }
}

TEST(Pipeline, MemoryFollowsTheGameAndNotTheFile) {
  for (const char* const game : {"[Event \"x\"]\n\n1. e4 {open 1-0\n\n", "1. e4 e5 (c5) 1-0\n"}) {
    const Piped piped = pipe(repeated(game, 20'000), {.piece_size = 2000});
    EXPECT_EQ(piped.games, 20'000);
    EXPECT_LT(piped.largest_window, 150'000) << game;
  }
}

TEST(Pipeline, AGameOverTheLimitIsOneErrorAndTheNextIsRead) {
  for (const int words : {4100, 4700, 6000, 30'000}) {
    for (const char* const next : {"[Event \"next\"]\n\n1. d4 e5 2. dxe5 0-1\n", "1. d4 e5 2. dxe5 0-1\n"}) {
      const std::string pgn =
          "1. c4 *\n\n[Event \"large\"]\n\n1. e4 {" + repeated("word\n", words) + "} 1-0\n\n" + next;
      const Piped piped = pipe(pgn, {.threads = 2, .piece_size = 1000, .game_limit = 20'000});
      EXPECT_EQ(piped.games, 3) << words;
      EXPECT_EQ(piped.covered, pgn);
      EXPECT_THAT(piped.outline, testing::HasSubstr("f:3:1: error: this game is larger"));
      EXPECT_THAT(piped.outline,
                  testing::HasSubstr(std::to_string(words + 7) + ":1 3 plies, 1 captures, '0-1', valid true"));
    }
  }
}

TEST(Pipeline, AFailureInOneThreadEndsAll) {
  const std::string pgn = repeated("[Event \"x\"]\n\n1. e4 1-0\n\n", 5000);
  const auto fail_later = [](const Window& window) {
    if (window.games_before > 1000) throw std::length_error("full");
  };
  EXPECT_THROW(for_each_window(*memory_source(pgn), {}, {.threads = 4, .piece_size = 500}, fail_later),
               std::length_error);
}

}  // namespace
}  // namespace pgncheck::test
