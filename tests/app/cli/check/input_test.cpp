// Files, folders, standard input, archives and encodings.

#include "tests/app/cli/check/support.h"
#include "tests/lexer/input/support.h"

namespace pgncheck::test {
namespace {

using input_test::bzip2_of;
using input_test::gzip_of;
using input_test::seven_zip_of;
using input_test::xz_of;
using input_test::zip_of;
using input_test::zstd_of;

using Files = CheckTest;

TEST_F(Files, AreReadInTheOrderGivenAndIndexedEachFromOne) {
  const json all = report("warning.pgn - sound.pgn --stdin-name piped.pgn", sound_game + sound_game);
  EXPECT_EQ(each(all.at("games"), "file"), R"(["warning.pgn","piped.pgn","piped.pgn","sound.pgn"])");
  EXPECT_EQ(each(all.at("games"), "index"), "[1,1,2,1]");
  EXPECT_EQ(all.at("summary").at("files").dump(), "3");
  EXPECT_THAT(check("sound.pgn warning.pgn").out,
              AllOf(StartsWith("sound.pgn:\nGame 1"), HasSubstr("\nwarning.pgn:\nGame 1")));
}

TEST_F(Files, MayBePipes) {
  const Ran ran = run("cat sound.pgn | pgncheck --json /dev/stdin <(cat error.pgn)");
  EXPECT_EQ(each(json::parse(ran.out).at("games"), "winner"), R"(["white","black"])");
}

TEST_F(Files, MayHaveOddNames) {
  for (const char* name : {"a b.pgn", "[a,b]", "q\"\\.pgn", "new\nline", "R\xE9ti", "++", "-q", "explain", "help"})
    write(name, sound_game);
  EXPECT_EQ(each(report(R"('a b.pgn' '[a,b]' q\"* new* R* ++ explain -- -q)").at("games"), "file"),
            R"(["a b.pgn","[a,b]","q\"\\.pgn","new\nline","Réti","++","explain","-q"])");
  EXPECT_EQ(each(report("explain").at("games"), "file"), R"(["explain"])");
  EXPECT_THAT(check("help").out, StartsWith("Game 1"));
}

TEST_F(Files, ThatCannotBeReadDoNotStopTheOthers) {
  const Ran ran = run("ln -s loop.pgn loop.pgn; pgncheck --json sound.pgn missing.pgn loop.pgn error.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, StartsWith("pgncheck: error: cannot read missing.pgn: No such file or directory\n"
                                  "pgncheck: error: cannot read loop.pgn: "));
  EXPECT_EQ(each(json::parse(ran.out).at("games"), "file"), R"(["sound.pgn","error.pgn"])");
}

TEST_F(Files, ThatAreEmptyGetAWarningAndWithoutAGameAnError) {
  EXPECT_EQ(check("", "").status, 0);
  EXPECT_THAT(check("", " \n").err, HasSubstr("[empty-file]"));
  EXPECT_EQ(check("", "Nothing to see.\n").status, 1);
}

TEST_F(Files, ThatAreNotPgnGetOneMessage) {
  const std::pair<std::string, std::string> kinds[] = {
      {"<!DOCTYPE html>\n<html>" + repeated("<p>1. e4 e9 {</p>\n", 500), "text/html"},
      {gzip_of("<html><body>Not Found</body></html>"), "text/html"},
      {"%PDF-1.7\n" + input_test::random_bytes(5000, 1), "application/pdf"},
      {input_test::random_bytes(50'000, 2), "binary"}};
  for (const auto& [bytes, kind] : kinds) {
    const Ran ran = check("-q", bytes);
    EXPECT_THAT(ran.err, AllOf(HasSubstr(kind), EndsWith("[not-pgn]\n")));
    EXPECT_EQ(occurrences(ran.err, "\n"), 1);
    EXPECT_EQ(ran.status, 1);
  }
}

using Folders = CheckTest;

TEST_F(Folders, StandForThePgnFilesBelowThemInOrder) {
  for (const char* name : {"db/b.pgn", "db/A.PGN", "db/a/deep.pgn", "db/notes.txt", "db/._b.pgn"})
    write(name, sound_game);
  write("db/c.pgn.zst", zstd_of(sound_game));
  write("db/d.zip", zip_of({{"week.pgn", sound_game}}));
  write("db/e.pgn.xz", xz_of(sound_game));
  write("db/f.7Z", seven_zip_of({{"week.pgn", sound_game}}));
  std::filesystem::create_directory_symlink(".", path("db/circle"));
  EXPECT_EQ(each(report("db/").at("games"), "file"),
            R"(["db/A.PGN","db/a/deep.pgn","db/b.pgn","db/c.pgn.zst","db/d.zip/week.pgn","db/e.pgn.xz",)"
            R"("db/f.7Z/week.pgn"])");
  EXPECT_THAT(check("db/a").out, StartsWith("db/a/deep.pgn:\n"));
}

TEST_F(Folders, MayHoldNamesThatAreNotUtf8) {
  for (const char* name : {"db/a.pgn", "db/b\xE9.pgn", "db/c\xF1/d.pgn", "db/z.pgn"}) write(name, game_with_warning);
  EXPECT_EQ(each(report("db").at("games"), "file"), R"(["db/a.pgn","db/bé.pgn","db/cñ/d.pgn","db/z.pgn"])");
  EXPECT_EQ(run("cd db/c* && pgncheck fix --write . ../b*").status, 0);
  for (const char* name : {"db/b\xE9.pgn", "db/c\xF1/d.pgn"}) EXPECT_THAT(read(name), HasSubstr("O-O"));
}

TEST_F(Folders, WithoutPgnAreTrouble) {
  write("db/notes.txt", sound_game);
  const Ran ran = check("db sound.pgn");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.err, "pgncheck: error: there are no PGN files below db\n");
  EXPECT_THAT(ran.out, HasSubstr("Total captures: 2"));
}

class Archives : public CheckTest {
 public:
  static std::vector<std::string> of(const std::string& text) {
    return {zstd_of(text),
            gzip_of(text),
            bzip2_of(text),
            xz_of(text),
            seven_zip_of({{"a.pgn", text}}),
            zip_of({{"a.pgn", text}})};
  }
};

TEST_F(Archives, AreKnownByContentInAFileOrAPipe) {
  const std::string text = repeated(sound_game, 50) + game_with_warning;
  const std::string plain = report("", text).at("summary").dump();
  for (const std::string& archive : of(text)) {
    write("packed.pgn", archive);
    EXPECT_EQ(report("-j 1 packed.pgn").at("summary").dump(), plain);
    EXPECT_EQ(report("-j 2 < <(cat packed.pgn)").at("summary").dump(), plain);
  }
}

TEST_F(Archives, MayBeZipsMadeWithBzip2OrLzma) {
  ASSERT_EQ(run(R"(python3 -c 'import zipfile as z
with z.ZipFile("a.zip", "w") as made:
  for method in z.ZIP_BZIP2, z.ZIP_LZMA, z.ZIP_DEFLATED, z.ZIP_STORED:
    made.writestr(f"{method}.pgn", open("sound.pgn").read() * 2000, method)
    made.writestr(f"{method}-empty.pgn", "", method)')")
                .status,
            0);
  for (const std::string way : {"a.zip", "< <(cat a.zip)"}) {
    const json all = report("--summary " + way);
    EXPECT_EQ(all["summary"]["games"], 8000);
    EXPECT_EQ(each(all["diagnostics"], "name"), R"(["empty-file","empty-file","empty-file","empty-file"])");
  }
}

TEST_F(Archives, NeedATemporaryFileOnlyFromAPipe) {
  write("a.zip", zip_of({{"a.pgn", sound_game}}));
  EXPECT_EQ(run("TMPDIR=lost pgncheck a.zip - < a.zip").status, 0);
  const Ran ran = run("cat a.zip | TMPDIR=lost pgncheck");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("cannot make a temporary file in lost: "));
}

TEST_F(Archives, ThatAreCutGiveTheirGamesAndThenAnError) {
  for (const std::string& archive : of(repeated(sound_game, 50))) {
    write("cut", archive.substr(0, archive.size() - 3));
    const Ran ran = check("--jsonl cut");
    const std::vector<json> lines = json_lines(ran.out);
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(lines.at(lines.size() - 2).at("name").dump(), R"("damaged-input")");
  }
  for (const std::string& two_frames :
       {zstd_of(sound_game) + zstd_of(sound_game).substr(0, 8), gzip_of(sound_game) + gzip_of(sound_game).substr(0, 11),
        bzip2_of(sound_game) + bzip2_of(sound_game).substr(0, 20)}) {
    const json all = report("- warning.pgn", two_frames);
    EXPECT_EQ(each(all.at("games"), "winner"), R"(["white","draw"])");
    EXPECT_EQ(each(all.at("diagnostics"), "name"), R"(["damaged-input","castling-zeros"])");
  }
}

TEST_F(Archives, ThatAreCutInsideAGameDoNotBlameIt) {
  for (const std::string& archive : of(input_test::sample_games(20'000))) {
    const Ran ran = check("-q --short", archive.substr(0, archive.size() / 2));
    EXPECT_THAT(ran.err, EndsWith("[damaged-input]\n"));
    EXPECT_THAT(ran.err, AllOf(Not(HasSubstr("[missing-result]")), Not(HasSubstr("[empty-file]"))));
  }
}

TEST_F(Archives, ThatAreCorruptNeverPass) {
  for (std::string archive : {gzip_of(repeated(sound_game, 50)), bzip2_of(repeated(sound_game, 50))}) {
    archive[archive.size() / 2] ^= 0x10;
    const Ran ran = check("-q", archive);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("[damaged-input]"));
  }
}

TEST_F(Archives, NameEachZipMemberAndSayWhatTheyPassOver) {
  write("w.zip", zip_of({{"r/", ""}, {"r/1.pgn", sound_game}, {"x.pdf", "%PDF-1.4\n"}, {"2.pgn", game_with_error}}));
  EXPECT_THAT(check("w.zip").out, StartsWith("w.zip/r/1.pgn:\nGame 1"));
  const json all = report("w.zip");
  EXPECT_EQ(each(all.at("games"), "file"), R"(["w.zip/r/1.pgn","w.zip/2.pgn"])");
  EXPECT_EQ(each(all.at("games"), "index"), "[1,1]");
  EXPECT_EQ(each(all.at("diagnostics"), "file"), R"(["w.zip/2.pgn","w.zip"])");
  EXPECT_EQ(each(all.at("diagnostics"), "name"), R"(["move-number","skipped-member"])");
  EXPECT_EQ(each(report("", zip_of({{"x.pdf", "%PDF-1.4\n"}})).at("diagnostics"), "name"), R"(["not-pgn"])");
}

using InputText = CheckTest;

TEST_F(InputText, TakesANamedEncodingForNamesAndColumns) {
  const std::string text = "[White \"\xD2\xE0\xEB\xFC\"]\n\n{\xD2\xE0\xEB\xFC} 1. e9 *\n";
  const Ran ran = check("--encoding windows-1251", text);
  EXPECT_THAT(ran.out, StartsWith("Game 1: Таль – "));
  EXPECT_THAT(ran.err, AllOf(StartsWith("<stdin>:3:11: "), HasSubstr("{Таль}")));
  EXPECT_EQ(each(report("--encoding CP1251", text).at("games"), "tags"), R"([{"White":"Таль"}])");
  EXPECT_EQ(check("--encoding windows-1251", "{\x98} " + sound_game).status, 2);
}

TEST_F(InputText, KnowsUtf16WithoutBeingTold) {
  for (const std::string order : {"LE", "BE"}) {
    const Ran ran = run("iconv -f UTF-8 -t UTF-16" + order + " | pgncheck", "\uFEFF[White \"Réti\"]\r\n" + sound_game);
    EXPECT_THAT(ran.out, StartsWith("Game 1: Réti – ?, 1-0 (White wins), 2 captures"));
    EXPECT_EQ(ran.err, "");
  }
}

TEST_F(InputText, TakesThePieceLettersOfALanguage) {
  const std::pair<std::string, std::string> knights[] = {{"de", "S"}, {"es", "C"}, {"fr", "C"},
                                                         {"it", "C"}, {"nl", "P"}, {"pt", "C"}};
  for (const auto& [language, knight] : knights) {
    const Ran ran = check("--legal --pieces " + language, "1. e4 d5 2. exd5 Dxd5 3. " + knight + "c3 *");
    EXPECT_EQ(ran.err, "") << language;
    EXPECT_THAT(ran.out, HasSubstr("Total captures: 2"));
  }
  EXPECT_THAT(check("--short", "1. Sf3 Sf6 2. Sc3 Sc6 3. Tb1 *").err,
              AllOf(HasSubstr("--pieces de"), EndsWith("[foreign-pieces]\n")));
}

}  // namespace
}  // namespace pgncheck::test
