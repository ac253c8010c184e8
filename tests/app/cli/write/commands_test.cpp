#include <gmock/gmock.h>

#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "app/engine/read/pipeline.h"
#include "tests/app/cli/write/samples.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

TEST(FixCommand, SaysWhatItChangedAndWhatRemains) {
  const Ran ran = Workspace().run("pgncheck fix --short", "1. e2-e4 e5 0. Nf3 Nc6 3. d4 *\n1. e4 e5 3. Nxe5 *\n");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "1. e4 e5 2. Nf3 Nc6 3. d4 *\n1. e4 e5 3. Nxe5 *\n");
  EXPECT_EQ(ran.err,
            "<stdin>:1:13: note: renumbered this game (move-number)\n"
            "<stdin>:1:4: note: changed 'e2-e4' to 'e4' (long-algebraic)\n"
            "<stdin>:2:10: note: this game is not renumbered: it does not replay legally to its end, so moves may be "
            "missing\n"
            "<stdin>:2:10: error: expected move 2, found move 3 [move-number]\n");
}

TEST(FixCommand, SucceedsWhenNoErrorRemains) {
  const Ran ran = Workspace().run("pgncheck fix", "[Result \"1-0\"]\n1. e4\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, testing::EndsWith("<stdin>: 1 repair in 1 game.\n"));
}

TEST(FixCommand, KeepsTheEncodingAndFmtDoesNot) {
  const Workspace here;
  for (const std::string encoding : {"UTF-16LE", "UTF-16BE", "KOI8-R"}) {
    const std::string mark = encoding == "KOI8-R" ? "" : "\uFEFF";
    const std::string option = encoding == "KOI8-R" ? " --encoding KOI8-R" : "";
    const std::string bytes = encode(mark + "1. e4 {Ход} 0-0 *\r\n", encoding);
    EXPECT_EQ(here.run("pgncheck fix" + option, bytes).out, encode(mark + "1. e4 {Ход} O-O *\r\n", encoding));
    EXPECT_EQ(here.run("pgncheck fmt" + option, bytes).out, formatted("1. e4 {Ход} O-O *", {}));
  }
}

TEST(RewriteCommands, CopyTextThatIsNoGame) {
  for (const std::string command : {"pgncheck fix", "pgncheck fmt"}) {
    for (const std::string_view text : {"just words\n", "<!DOCTYPE html><html>1. e4 *</html>"}) {
      const Ran ran = Workspace().run(command, text);
      EXPECT_EQ(ran.status, 1);
      EXPECT_EQ(ran.out, text);
    }
  }
}

TEST(RewriteCommands, KeepSeveralFilesApartAndGoOnAfterAMissingOne) {
  const Workspace here;
  here.write("a.pgn", "1. e4 * ; end");
  here.write("b.pgn", "\uFEFF1. d4 *");
  const Ran ran = here.run("gzip b.pgn; pgncheck fix a.pgn none.pgn b.pgn.gz");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "1. e4 * ; end\n\n1. d4 *");
  EXPECT_THAT(ran.err, testing::HasSubstr("cannot read none.pgn"));
}

TEST(RewriteCommands, GiveInWindowsWhatTheyGiveForAWholeText) {
  std::string pgn;
  // Long comments make many windows of few games.
  for (unsigned seed = 0; seed < 60; ++seed)
    pgn += messy_text(seed) + "\n\n[Event \"long\"]\n\n1. e4 {" + std::string(10'000, 'o') + "} *\n\n";
  for (unsigned seed = 0; seed < 300; ++seed) pgn += messy_text(seed);
  for (const std::string options : {" -j 1", " -j 3 --piece-size 100", " -j 2 --piece-size 3000"}) {
    EXPECT_TRUE(Workspace().run("pgncheck fix" + options, pgn).out == repaired(pgn, {})) << options;
    EXPECT_TRUE(Workspace().run("pgncheck fmt" + options, pgn).out == formatted(pgn, {})) << options;
  }
}

TEST(Rewriter, PassesOnAGameThatIsTooLargeAsFaulty) {
  const std::string large = "[Event \"b\"]\n\n1. e2-e4 {" + std::string(50'000, 'o') + "} *\n\n";
  std::array<std::string, 2> texts;
  const auto source = memory_source("\uFEFF1. a2-a3 *\n\n" + large + "[Event \"c\"]\n\n1. c2-c3 *");
  for_each_window(*source, {}, {.piece_size = 2000, .game_limit = 10'000}, [&](const Window& window) {
    for (const Section& section : Repairer({}).rewrite(window)) texts.at(section.is_faulty) += section.text;
  });
  EXPECT_EQ(texts[0], "\uFEFF1. a3 *\n\n[Event \"c\"]\n\n1. c3 *");
  EXPECT_TRUE(texts[1] == large);
}

TEST(RewriteCommands, AddNoGameWhereFilesStartWithWhiteSpace) {
  const Workspace here;
  here.write("a.pgn", "\n\n");
  here.write("b.pgn", "\uFEFF \n[Event \"b\"]\n\n1. e4 Zz *\n\n1. d4 *\n");
  EXPECT_EQ(counts_of(here.run("pgncheck fix a.pgn b.pgn b.pgn").out).size(), 4);
  EXPECT_EQ(here.run("pgncheck fix --rejects bad.pgn b.pgn").out, "\uFEFF \n1. d4 *\n");
}

TEST(FixCommand, KeepsBothWaysToWriteACharacter) {
  // In each the two characters of the comment are the same one.
  for (const auto& [encoding, twins] : {std::pair("CP932", "\x87\x90\x81\xE0"), {"BIG5", "\xA2\xCC\xA4\x51"}}) {
    const Ran ran = Workspace().run(std::string("pgncheck fix --encoding ") + encoding,
                                    std::string("1. e2-e4{") + twins + "}e7-e5 *");
    EXPECT_EQ(ran.out, std::string("1. e4{") + twins + "}e5 *");
  }
  const std::string escaped = "[White \"a \\\"b\\\"\"]\n\n1. e4 *\n";
  EXPECT_EQ(Workspace().run("pgncheck fix --encoding SHIFT_JIS", escaped).out, escaped);
}

TEST(FixCommand, NamesTheFileAndOffsetOfAByteThatCannotBeDecoded) {
  const Ran ran = Workspace().run("cat >a.pgn; pgncheck fix --encoding ASCII a.pgn", "1. e2-e4 {\xFF} *");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "1. e4 {\xFF} *");
  EXPECT_THAT(ran.err, testing::AllOf(testing::HasSubstr("a.pgn"), testing::HasSubstr("offset 10")));
}

TEST(RewriteCommands, RefuseBadUsage) {
  for (const std::string arguments :
       {"fix --write", "fix --write --diff a.pgn", "fmt --write --check a.pgn", "fmt --strip comments,moves",
        "fmt --keep all", "fmt --width wide", "fix --rejects -"}) {
    const Ran ran = Workspace().run("echo '1. e4 *' > a.pgn; pgncheck " + arguments, "1. e4 *");
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_EQ(ran.out, "");
  }
}

TEST(FmtCommand, CheckNamesTheFilesThatWouldChange) {
  const Workspace here;
  here.write("games/neat.pgn", formatted("1. e4 *", {}));
  here.write("games/rough.pgn", "1.e4 *");
  EXPECT_EQ(here.run("pgncheck fmt --check games/neat.pgn").status, 0);
  const Ran ran = here.run("pgncheck fmt --check games");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "games/rough.pgn\n");
  EXPECT_EQ(here.read("games/rough.pgn"), "1.e4 *");
}

TEST(FmtCommand, TakesItsOptions) {
  const Ran ran =
      Workspace().run("pgncheck fmt --strip nags,comments --width 9 --indent", "1. e4! {a} (1. d4) e5 2. f4 *");
  EXPECT_THAT(ran.out, testing::EndsWith("\n\n1. e4\n  (1. d4)\n1... e5\n2. f4 *\n\n"));
}

TEST(FmtCommand, ReportsAGameThatItCopies) {
  const Ran ran = Workspace().run("pgncheck fmt", "1.e4 e5 3.Nf3 *");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "1.e4 e5 3.Nf3 *");
  EXPECT_THAT(ran.err,
              testing::AllOf(testing::HasSubstr("[move-number]"), testing::HasSubstr("1 game copied unchanged")));
}

}  // namespace
}  // namespace pgncheck::test
