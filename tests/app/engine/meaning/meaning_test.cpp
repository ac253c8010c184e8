#include "app/engine/meaning/meaning.h"

#include <gtest/gtest.h>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

Meaning meaning_in(std::string_view pgn, const Omitted& omitted = {}) {
  const Text text(pgn);
  TreeBuilder builder({}, true);
  Batch batch;
  parse(text, text.all(), {}, batch, builder);
  EXPECT_EQ(batch.games.size(), 1) << pgn;
  return meaning_of(text, builder.tree(), omitted);
}

bool read_the_same(std::string_view one, std::string_view other) {
  const std::array<Text, 2> texts = {Text(one), Text(other)};
  std::array<TreeBuilder, 2> builders;
  Batch batch;
  for (const std::size_t at : {0U, 1U}) parse(texts[at], texts[at].all(), {}, batch, builders[at]);
  return mean_the_same(texts[0], builders[0].tree(), texts[1], builders[1].tree(), {});
}

using TwoTexts = std::pair<const char*, const char*>;

TEST(Meaning, IsTheSameForEverySpelling) {
  for (const auto& [one, other] : std::initializer_list<TwoTexts>{
           {"1. e4 d5 2. exd5 Qxd5 1/2-1/2", "1.e2-e4 Pd5 2.e:d5 ♛d5 ½-½"},
           {"1. e4! (1. Nf3 $14) *", "1. e4 $1 ( 1.Ngf3 +/= ) *"},
           {"1. e4 {a (b) café} *", "1. e4 { a\n{b} caf\xE9 } *"},
           {"1. e4 {[%clk 0:01:00] good [%eval 1]} *", "1. e4 {[%eval 1]} {good} {[%clk 0:01:00]} *"},
           {"1. e4 (1. d4) (1. c4) *", "1. e4 (1. d4 (1. c4)) *"},
           {"[White \"a\"][Black \"b\"] 1-0", "[Black \"b\"][Event \"?\"][WHITE \"a\"][Result \"1-0\"] 1-0"}}) {
    EXPECT_TRUE(meaning_in(one) == meaning_in(other)) << one;
    EXPECT_TRUE(read_the_same(one, other)) << one;
  }
}

TEST(Meaning, DiffersIfAnythingElseDoes) {
  const std::vector<const char*> texts = {"1. e4 e5 *",
                                          "1. e4 e5 1-0",
                                          "1. e4 e6 *",
                                          "1. e4 *",
                                          "1. e4! e5 *",
                                          "1. e4? e5 *",
                                          "1. e4 e5! *",
                                          "{a} 1. e4 e5 *",
                                          "1. e4 {a} e5 *",
                                          "1. e4 {b} e5 *",
                                          "1. e4 {a} {a} e5 *",
                                          "1. e4 e5 {a} *",
                                          "1. e4 {[%clk 0:01:00]} e5 *",
                                          "1. e4 {[%clk 0:01:01]} e5 *",
                                          "1. e4 (1. d4) e5 *",
                                          "1. e4 (1. d4!) e5 *",
                                          "1. e4 (1. d4 {a}) e5 *",
                                          "1. e4 ({a} 1. d4) e5 *",
                                          "1. e4 (1. d4 e5) e5 *",
                                          "1. e4 e5 (1... d5) *",
                                          "1. e4 e5 Nf9 *",
                                          "1. e4 e5 Nf0 *",
                                          "[White \"a\"] 1. e4 e5 *",
                                          "[White \"b\"] 1. e4 e5 *",
                                          "[Black \"a\"] 1. e4 e5 *",
                                          "[Result \"0-1\"] 1. e4 e5 1-0",
                                          "[FEN \"4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 e5 *"};
  for (const char* const one : texts) {
    for (const char* const other : texts) {
      EXPECT_EQ(meaning_in(one) == meaning_in(other), one == other) << one << " and " << other;
      EXPECT_EQ(read_the_same(one, other), one == other) << one << " and " << other;
    }
  }
}

TEST(Meaning, HoldsAnotherOnlyWithAllItsMovesNotesAndItsResult) {
  const Meaning full = meaning_in("1. e4! {a [%clk 0:01:00]} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 1-0");
  for (const char* const part : {"1. e4 *", "1. e4 {a} e5 1-0", "1. e4 $1 {[%clk 0:01:00]} e5 (1... c5 2. c3) *"}) {
    EXPECT_TRUE(full.holds(meaning_in(part))) << part;
    EXPECT_FALSE(meaning_in(part).holds(full)) << part;
  }
  for (const char* const more :
       {"1. e4 0-1", "1. e4 e5 {a} *", "1. e4 e5 (1... c5 2. d4) *", "1. e4 e5 2. Nf3 Nc6 *", "1. e4!! *"})
    EXPECT_FALSE(full.holds(meaning_in(more))) << more;
}

TEST(Meaning, LeavesOutWhatIsOmitted) {
  constexpr std::string_view pgn = "1. e4! {a [%clk 0:01:00]} (1. d4) *";
  EXPECT_TRUE(meaning_in(pgn, {.comments = true}) == meaning_in("1. e4! (1. d4) *"));
  EXPECT_TRUE(meaning_in(pgn, {.variations = true, .clocks = true}) == meaning_in("1. e4! {a} *"));
  EXPECT_TRUE(meaning_in(pgn, {.nags = true}) == meaning_in("1. e4 {a [%clk 0:01:00]} (1. d4) *"));
}

}  // namespace
}  // namespace pgncheck::test
