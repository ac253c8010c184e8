#include <gmock/gmock.h>

#include "app/engine/files/output_text.h"
#include "app/engine/fix/repair.h"
#include "lexer/input/input.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

constexpr std::string_view good_game = "[Event \"good\"]\n\n1. d4 *\n\n";
constexpr std::string_view bad_game = "[Event \"bad\"]\n\n1. e4 e5 3. Nxe5 *\n\n";

std::string joined(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

TEST(Rejects, TakesTheGamesThatStillHaveErrors) {
  const Workspace here;
  const Ran ran = here.run("echo old >bad.pgn; pgncheck fix --rejects bad.pgn",
                           joined({bad_game, "1. e4 e5 7. Nf3 Nc6 3. Bb5 *\n\n", bad_game}));
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n\n");
  EXPECT_EQ(here.read("bad.pgn"), joined({bad_game, bad_game}));
  EXPECT_THAT(ran.err, testing::HasSubstr("2 games set aside in bad.pgn"));
}

TEST(Rejects, BothOutputsHaveTheEncodingAndItsMark) {
  const Workspace here;
  const Ran ran =
      here.run("pgncheck fix --rejects bad.pgn", encode(joined({"\uFEFF", bad_game, good_game}), "UTF-16BE"));
  EXPECT_EQ(ran.out, encode(joined({"\uFEFF", good_game}), "UTF-16BE"));
  EXPECT_EQ(here.read("bad.pgn"), encode(joined({"\uFEFF", bad_game}), "UTF-16BE"));
}

TEST(Rejects, WriteAddsToWhatAnEarlierRunSetAside) {
  const Workspace here;
  here.write("bad.pgn", "1. a4 ; no end");
  here.write("a.pgn", joined({good_game, bad_game}));
  const Ran ran = here.run("for run in 1 2; do pgncheck fix --short --write --rejects bad.pgn a.pgn; echo $?; done");
  EXPECT_EQ(ran.out, "1\n0\n");
  EXPECT_THAT(ran.err, testing::HasSubstr("bad.pgn:5:10: error: expected move 2"));
  EXPECT_EQ(here.read("a.pgn"), good_game);
  EXPECT_EQ(here.read("bad.pgn"), joined({"1. a4 ; no end\n\n", bad_game}));
}

TEST(Rejects, NoGameIsLostToABadDestination) {
  for (const std::string arguments : {"a.pgn a.pgn", "link.pgn --write a.pgn", "a.pgn <a.pgn", "out a.pgn >out",
                                      "none/bad.pgn --write a.pgn", ". --write a.pgn"}) {
    const Workspace here;
    here.write("a.pgn", joined({good_game, bad_game}));
    EXPECT_EQ(here.run("ln -s a.pgn link.pgn; pgncheck fix --rejects " + arguments).status, 2) << arguments;
    EXPECT_EQ(here.read("a.pgn"), joined({good_game, bad_game}));
  }
}

TEST(Rejects, TakesNoGameFromAFileThatCannotBeReplaced) {
  const Workspace here;
  const std::string pgn = joined({bad_game, "1. e4 {" + std::string(5000, 'o') + "} *"});
  here.write("a.pgn", pgn);
  EXPECT_EQ(here.run("(ulimit -f 2; pgncheck fix --write --rejects bad.pgn a.pgn); echo $?; ls -A").out, "2\na.pgn\n");
  EXPECT_EQ(here.read("a.pgn"), pgn);
}

TEST(Rejects, AGameThatBreaksOffDoesNotSwallowTheNext) {
  const Workspace here;
  const Ran ran =
      here.run("pgncheck fix --rejects bad.pgn", joined({"1. e4 {open\n\n", good_game, "1. e4 e5 3. Nxe5 } *"}));
  EXPECT_EQ(here.read("bad.pgn"), "1. e4 {open\n\n% [next game]\n\n1. e4 e5 3. Nxe5 } *");
  EXPECT_THAT(ran.err, testing::HasSubstr("to keep it apart"));
}

TEST(Rejects, AGameThatWasCutInMidLineStaysUnfinished) {
  const Workspace here;
  const std::string cut = "[Result \"1-0\"]\n\n1. e4 e5 2. Nf3";
  here.write("a.pgn", cut);
  here.write("b.pgn", cut);
  for (const std::string join :
       {"fix --rejects c.pgn a.pgn b.pgn", "fmt a.pgn b.pgn >c.pgn", "select a.pgn b.pgn >c.pgn"}) {
    const Ran again = here.run("pgncheck " + join + "; pgncheck fix --unsafe c.pgn");
    EXPECT_EQ(again.out, joined({cut, "\n% [cut short]\n\n", cut})) << join;
  }
}

TEST(Rejects, EachOutputReadsBackAsItsGames) {
  const auto is_same = [](const Counts& one, const Counts& other) {
    return one.plies == other.plies && one.captures == other.captures && other.valid == one.valid;
  };
  for (unsigned seed = 0; seed < 300; ++seed) {
    const std::string pgn = messy_text(seed) + "\n" + messy_text(seed + 100'000);
    SCOPED_TRACE(pgn);
    std::array<OutputText, 2> collections = {OutputText({}, ""), OutputText({}, "")};
    std::array<std::string, 2> texts;
    const Window window = whole_window(pgn, {});
    for (const Section& section : Repairer({}).rewrite(window)) {
      texts.at(section.is_faulty) += collections.at(section.is_faulty).add(section).bytes;
      collections.at(!section.is_faulty).pass();
    }
    std::array<std::vector<Counts>, 2> wanted;
    for (const Counts& game : counts_of(repaired(pgn, {}))) wanted.at(!game.valid).push_back(game);
    for (const int side : {0, 1}) {
      const std::vector<Counts> found = counts_of(texts.at(side));
      ASSERT_TRUE(std::equal(wanted.at(side).begin(), wanted.at(side).end(), found.begin(), found.end(), is_same))
          << texts.at(side);
    }
  }
}

}  // namespace
}  // namespace pgncheck::test
