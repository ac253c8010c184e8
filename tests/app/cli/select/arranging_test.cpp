// --sort, --split, --merge and -o.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

std::string tagged_game(std::string_view name, std::string_view value, std::string_view moves = "1. e4 *") {
  return fmt::format("[{} \"{}\"]\n\n{}\n\n", name, value, moves);
}

class Arranging : public testing::Test, public Workspace {
 public:
  // The values of a tag, as they are sorted.
  std::string sorted(const std::string& key, std::initializer_list<const char*> values) const {
    std::string pgn;
    for (const char* const value : values) pgn += tagged_game(key.substr(key.starts_with('-') ? 1 : 0), value);
    return run("pgncheck select --sort " + key + " | grep -F [ | cut -d'\"' -f2 | paste -sd' '", pgn).out;
  }

  // Gives what m.pgn holds after each command was killed while it updated that file.
  std::string after_kills(const std::string& pgn) const {
    write("m.pgn", pgn);
    for (const std::string command : {"select", "fix", "fmt"}) {
      // The pipe opens once all of m.pgn has been read.
      const Ran ran = run("mkfifo late; pgncheck " + command +
                          " -o m.pgn m.pgn -j 1 late & exec 3> late; kill -9 $!; wait $!; s=$?; rm late; exit $s");
      EXPECT_EQ(ran.status, 137) << command;
    }
    return read("m.pgn");
  }

  std::string files() const { return run("find . -type f | cut -c3- | LC_ALL=C sort").out; }
};

TEST_F(Arranging, NeverMixesUtf8WithBytesOfUnknownEncoding) {
  const std::string master = tagged_game("White", "M\xFCller");
  write("master.pgn", master);
  write("week.pgn", tagged_game("White", "Jürgen"));
  for (const char* const arguments :
       {"select --merge -o master.pgn master.pgn week.pgn", "select -o master.pgn week.pgn master.pgn",
        "fix -o master.pgn master.pgn week.pgn", "fmt --set Site=Zürich --write master.pgn",
        "fmt --set Site=Zürich -o master.pgn master.pgn", "fmt --set Site=Zürich master.pgn"}) {
    const Ran ran = run(std::string("pgncheck ") + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr("would hold both UTF-8 and bytes of unknown encoding")) << arguments;
    EXPECT_EQ(run("cat master.pgn").out, master) << arguments;
  }
  EXPECT_EQ(run("pgncheck fmt --set Site=Bern master.pgn").status, 0);
  EXPECT_THAT(run("pgncheck select --encoding windows-1252 -o master.pgn master.pgn week.pgn && cat master.pgn").out,
              testing::AllOf(HasSubstr("Müller"), HasSubstr("Jürgen")));
}

TEST_F(Arranging, SplitsByTheYearOfAnyDate) {
  run("pgncheck select --split {Date:4}.pgn", tagged_game("Date", "12.03.2022") + tagged_game("Date", "2022.05.01"));
  EXPECT_EQ(files(), "2022.pgn\n");
}

TEST_F(Arranging, MergingKeepsTheSurnameFirst) {
  const std::string rest =
      "[Black \"Quill, A\"]\n[Date \"2022.03.12\"]\n[Round \"1\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n\n";
  EXPECT_THAT(
      run("pgncheck select --merge", "[White \"O'Brien, Seán\"]\n" + rest + "[White \"Seán O’Brien\"]\n" + rest).out,
      testing::AllOf(HasSubstr("O'Brien, Seán"), testing::Not(HasSubstr("O’Brien"))));
}

TEST_F(Arranging, ARangeOrACountOfMovesGetsAHint) {
  for (const auto& [query, hint] : {std::pair{"ECO = B20-B99", "'ECO >= B20 and ECO <= B99'"},
                                    {"Date = 2022..2023", "'Date >= 2022 and Date <= 2023'"},
                                    {"WhiteElo = 1800-1900", "'WhiteElo >= 1800 and WhiteElo <= 1900'"},
                                    {"moves > 40", "use 'plies'"}})
    EXPECT_THAT(run(fmt::format("pgncheck select --where '{}'", query), "1. e4 *").err, HasSubstr(hint));
  EXPECT_EQ(run("pgncheck select --where 'Date = 2022-03' --where 'Result = 1-0'", "1. e4 *").status, 0);
}

TEST_F(Arranging, SortsEachKindOfValueWithUnknownOnesLast) {
  EXPECT_EQ(sorted("WhiteElo", {"?", "2150?", "999", "2150", "unrated", "-"}), "999 2150? 2150 unrated ? -\n");
  EXPECT_EQ(sorted("-WhiteElo", {"?", "999", "2150"}), "2150 999 ?\n");
  EXPECT_EQ(sorted("Diff", {"+3", "-12", "0", "-2.5"}), "-12 -2.5 0 +3\n");
  EXPECT_EQ(sorted("Round", {"10", "3.10", "3", "final", "3.9"}), "3 3.9 3.10 10 final\n");
  EXPECT_EQ(sorted("Date", {"????.??.??", "2021.??.??", "2021.10.01", "2021-9-30"}),
            "2021-9-30 2021.10.01 2021.??.?? ????.??.??\n");
  EXPECT_EQ(sorted("-Date", {"2021.??.??", "", "2020.01.01", "2021.10.01"}), "2021.10.01 2021.??.?? 2020.01.01 \n");
  EXPECT_EQ(sorted("-White", {"Öst", "Zahl", "ab", "Abe", "Pohl"}), "Zahl Pohl Öst Abe ab\n");
  EXPECT_THAT(run("pgncheck select --sort Dat", "1. e4 *").err, HasSubstr("did you mean 'Date'"));
  EXPECT_EQ(run("pgncheck select --sort Date,,plies", "1. e4 *").status, 2);
}

TEST_F(Arranging, SortsStablyByLongKeysFromAPackedPipe) {
  struct Row {
    std::string event;
    int plies;
    std::string text;
  };
  std::mt19937 random(5);
  std::vector<Row> rows;
  std::string pgn;
  for (int serial = 0; serial < 8000; ++serial) {
    const std::string event = std::string(random() % 3 * 20, 'x') + static_cast<char>('a' + random() % 20);
    const int plies = static_cast<int>(1 + random() % 2);
    rows.push_back({event, plies,
                    tagged_game("Event", event, fmt::format("1. e4 {{{:>90}}} {}*", serial, plies == 2 ? "e5 " : ""))});
    pgn += rows.back().text;
  }
  std::ranges::stable_sort(rows, [](const Row& one, const Row& other) {
    return std::tie(one.event, other.plies) < std::tie(other.event, one.plies);
  });
  std::string wanted;
  for (const Row& row : rows) wanted += row.text;
  EXPECT_TRUE(run("gzip -1 | pgncheck select -j 2 --sort Event,-plies", pgn).out == wanted);
}

TEST_F(Arranging, KeepsEveryByteAndEveryBrokenGame) {
  const std::string first = tagged_game("Round", "1", "1. d4 {Лев *");
  const std::string second = tagged_game("Round", "2", "1. e4 e5 3. Nf3 } 1-0");
  write("a.pgn", second + first);
  write("sorted", first + second);
  for (const std::string encoding : {"UTF-16", "KOI8-R", "SHIFT_JIS"}) {
    const std::string named = encoding == "UTF-16" ? "" : " --encoding " + encoding;
    EXPECT_EQ(run(fmt::format("rm -rf p; iconv -t {0} a.pgn > b.pgn; pgncheck select{1} --split 'p/{{Round}}' b.pgn; "
                              "pgncheck select{1} --sort Round -o b.pgn b.pgn; iconv -t {0} sorted | cmp - b.pgn && "
                              "iconv -f {0} p/1 p/2",
                              encoding, named))
                  .out,
              first + second)
        << encoding;
  }
  EXPECT_EQ(run("iconv -t KOI8-R a.pgn | pgncheck select --sort Round | iconv -f KOI8-R").out, first + second);
  EXPECT_EQ(run("pgncheck select --merge --sort plies", "1. e4 *\n1. d4 * 1. c4 *").out, "1. e4 *\n1. d4 * 1. c4 *");
  const auto counts = [&](const std::string& command) {
    return run(fmt::format("pgncheck select '{}' {} | pgncheck --csv --tags none | cut -d, -f4-8 | sort",
                           source_path("tests/golden/cases").string(), command))
        .out;
  };
  const std::string in_order = counts("");
  EXPECT_GT(std::ranges::count(in_order, '\n'), 100);
  EXPECT_EQ(counts("--sort -plies"), in_order);
}

TEST_F(Arranging, GivesEveryValueAFileOfItsOwnInTheFolder) {
  std::string pgn;
  const std::string long_name(300, 'x');
  for (const std::string& value :
       std::vector<std::string>{"..", "../up", "/", "a/b", "a:b", "", "?", "Open", "OPEN", "open~2", "Open", "-rf",
                                "nul", "e\x1B[", long_name, long_name + "y"})
    pgn += tagged_game("Event", value);
  EXPECT_EQ(run("pgncheck select --split 'o/{Event}.pgn'", pgn).err, "Kept 16 of 16 games in 13 files.\n");
  EXPECT_EQ(
      files(),
      fmt::format(
          "o/OPEN~2.pgn\no/Open.pgn\no/_._up.pgn\no/_.pgn\no/_nul.pgn\no/_rf.pgn\no/a_b.pgn\no/a_b~2.pgn\no/e_[.pgn\n"
          "o/open~2~2.pgn\no/unknown.pgn\no/{0}.pgn\no/{0}~2.pgn\n",
          long_name.substr(0, 120)));
  EXPECT_EQ(read("o/Open.pgn"), tagged_game("Event", "Open") + tagged_game("Event", "Open"));
  EXPECT_EQ(run("cat o/* | sort").out, run("sort", pgn).out);
}

TEST_F(Arranging, SplitsIntoMoreFilesThanCanBeOpen) {
  std::string pgn;
  for (int serial = 0; serial < 60; ++serial)
    pgn += tagged_game("Date", fmt::format("{}.01.{}", 1900 + serial % 20, 10 + serial / 20));
  EXPECT_EQ(run("ulimit -n 16; pgncheck select --sort -Date --split '{Date:4}/{part:2}.pgn'", pgn).err,
            "Kept 60 of 60 games in 40 files.\n");
  EXPECT_EQ(read("1919/1.pgn"), tagged_game("Date", "1919.01.12") + tagged_game("Date", "1919.01.11"));
}

TEST_F(Arranging, SplittingPutsEveryFileWhereThePatternStarts) {
  const std::string pgn = tagged_game("Event", "a") + tagged_game("Event", "b") + tagged_game("Event", "c");
  for (const std::string start : {"$PWD/out", "./out", "../${PWD##*/}/out", "out/"}) {
    run("rm -rf out; pgncheck select --split \"" + start + "/{Event}.pgn\"", pgn);
    EXPECT_EQ(run("find . -name '?.pgn' | sort").out, "./out/a.pgn\n./out/b.pgn\n./out/c.pgn\n") << start;
  }
}

TEST_F(Arranging, SplitOverwritesNothingUnasked) {
  write("a.pgn", tagged_game("Event", "new") + tagged_game("Event", "old"));
  write("old.pgn", "mine");
  EXPECT_THAT(run("pgncheck select --split '{Event}.pgn' a.pgn").err,
              HasSubstr("old.pgn exists, so nothing is written"));
  EXPECT_EQ(run("pgncheck select --split '{Event}.x' a.pgn gone.pgn").status, 2);
  EXPECT_EQ(run("pgncheck select --split all.pgn a.pgn").status, 2);
  EXPECT_EQ(files() + read("old.pgn"), "a.pgn\nold.pgn\nmine");
  EXPECT_EQ(run("pgncheck select --overwrite --split '{Event}.pgn' a.pgn").status, 0);
  EXPECT_EQ(read("old.pgn"), tagged_game("Event", "old"));
  EXPECT_THAT(run("pgncheck select --overwrite --split '{Event}.pgn' .").err, HasSubstr("both read and written"));
}

TEST_F(Arranging, MergesAcrossFilesAndEncodingsInThePlaceOfTheFirstCopy) {
  const std::string lone = "[White \"Euwe\"]\n\n1.d4   0-1\n\n";
  const std::string copy = tagged_game("White", "Réti, R", "1. Nf3 {déjà} 1-0");
  write("a.pgn", tagged_game("White", "Reti", "1. Nf3! 1-0") + lone);
  write("b.pgn", copy);
  const Ran ran = run("iconv -t UTF-16 b.pgn | pgncheck select --merge --duplicates old.pgn -o a.pgn a.pgn -");
  EXPECT_THAT(read("a.pgn"),
              testing::AllOf(HasSubstr("[White \"Réti, R\"]"), testing::EndsWith("1. Nf3 $1 {déjà} 1-0\n\n" + lone)));
  EXPECT_EQ(read("old.pgn"), copy);
  EXPECT_EQ(ran.err,
            "<stdin>:1:1: note: game 1 is merged into a.pgn:1 (game 1)\n"
            "a.pgn:1:1: note: game 1 has the White 'Reti'; the merged game has 'Réti, R'\n"
            "Kept 2 of 3 games; 1 duplicate merged into others; 1 value of a tag gave way to another; 1 duplicate "
            "written to old.pgn.\n");
  EXPECT_EQ(run("pgncheck select --merge a.pgn").out, read("a.pgn"));
  EXPECT_EQ(run("pgncheck select --merge a.pgn b.pgn a.pgn --game 1").out + lone, read("a.pgn"));
}

TEST_F(Arranging, AnOutputThatCannotBeWholeLeavesTheOldFile) {
  std::string pgn;
  for (int serial = 0; serial < 3000; ++serial)
    pgn += tagged_game("Round", std::to_string(serial), "1. e4 {" + std::string(99, 'a') + "} *");
  write("m.pgn", pgn);
  write("notes.pgn", "only prose\n");
  for (const std::string command : {"select", "fix", "fmt"}) {
    const std::string update = "pgncheck " + command + " -o m.pgn m.pgn ";
    EXPECT_EQ(run("ulimit -f 100; trap '' XFSZ; " + update).status, 2) << command;
    EXPECT_EQ(run(update + "gone.pgn").status, 2) << command;
    EXPECT_EQ(run("gzip < m.pgn | head -c 3000 | " + update + "-").status, 2) << command;
    EXPECT_THAT(run("pgncheck " + command + " -o m.pgn .").err, HasSubstr("name it as an input too")) << command;
  }
  EXPECT_THAT(run("pgncheck select -o m.pgn m.pgn --where 'Rond = 1'").err, HasSubstr("no game was chosen"));
  EXPECT_EQ(run("pgncheck select -o notes.pgn notes.pgn m.pgn").status, 2);
  EXPECT_EQ(run("pgncheck select -o n.pgn.gz m.pgn").status, 2);
  EXPECT_EQ(run("pgncheck select -o n.pgn --duplicates ./n.pgn m.pgn").status, 2);
  EXPECT_TRUE(read("m.pgn") == pgn);
  EXPECT_EQ(files() + read("notes.pgn"), "m.pgn\nnotes.pgn\nonly prose\n");
}

TEST_F(Arranging, AKillLeavesTheOldFile) {
  std::string pgn;
  for (int serial = 0; serial < 20'000; ++serial) pgn += tagged_game("Round", std::to_string(serial));
  EXPECT_TRUE(after_kills(pgn) == pgn);
}

TEST_F(Arranging, AKillLeavesNoOtherFile) {
  after_kills(tagged_game("Round", "1"));
  EXPECT_EQ(files(), "m.pgn\n");
}

TEST_F(Arranging, UpdatingInPlaceKeepsEarlierRejectsAndTheSettingsTrue) {
  const std::string broken = tagged_game("Round", "1", "1. e4 e5 3. d4 *");
  write("m.pgn", broken + tagged_game("Round", "2"));
  run("for run in 1 2; do pgncheck fix --rejects bad.pgn -o m.pgn m.pgn; done");
  EXPECT_EQ(read("bad.pgn") + read("m.pgn"), broken + tagged_game("Round", "2"));

  write("ru/pgncheck.toml", "encoding = \"koi8-r\"\n");
  write("new.pgn", tagged_game("White", "Muñoz"));
  const std::string names = "; pgncheck --csv --tags White ru/m.pgn | cut -d, -f3 | paste -sd' '";
  run("iconv -t KOI8-R > ru/m.pgn", tagged_game("White", "Лев"));
  EXPECT_EQ(run("pgncheck fmt -o ru/m.pgn ru/m.pgn; iconv -f KOI8-R ru/m.pgn | grep -c Лев" + names).out,
            "1\nWhite Лев\n");
  EXPECT_EQ(run("pgncheck select -o ru/m.pgn ru/m.pgn . --where 'has White'" + names).out, "White Лев Muñoz\n");
}

}  // namespace
}  // namespace pgncheck::test
