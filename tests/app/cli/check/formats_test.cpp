// The formats for programs.

#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

using JsonFormat = CheckTest;

TEST_F(JsonFormat, DescribesAGameItsCapturesAndTheTotals) {
  write("a.pgn",
        "\n[White \"first\"]\n[White \"R\xE9ti \\\"R\\\"\"]\n\n1. e4 d5 2. exd5! Qxd5 (2... Nf6 3. dxe6) {or Nxd5} "
        "1-0\n");
  EXPECT_EQ(report("-Wno-duplicate-tag a.pgn").dump(), json::parse(R"json({
    "schema": 1,
    "games": [{"file": "a.pgn", "index": 1, "line": 2, "valid": true, "tags": {"White": "Réti \"R\""},
               "result": "1-0", "winner": "white", "ending": null, "plies": 4, "capture_count": 4,
               "capture_text": "2. exd5, 2... Qxd5, (3. dxe6), {Nxd5}",
               "captures": [{"move": "exd5", "number": 2, "side": "white", "in": "mainline", "line": 5, "column": 13,
                             "piece": "pawn", "from": "e4", "to": "d5", "captured": null, "en_passant": false},
                            {"move": "Qxd5", "number": 2, "side": "black", "in": "mainline", "line": 5, "column": 19,
                             "piece": "queen", "from": null, "to": "d5", "captured": null, "en_passant": false},
                            {"move": "dxe6", "number": 3, "side": "white", "in": "variation", "line": 5, "column": 37,
                             "piece": "pawn", "from": "d5", "to": "e6", "captured": null, "en_passant": null},
                            {"move": "Nxd5", "number": null, "side": null, "in": "comment", "line": 5, "column": 47,
                             "piece": "knight", "from": null, "to": "d5", "captured": null, "en_passant": false}]}],
    "diagnostics": [],
    "summary": {"files": 1, "games": 1, "plies": 4, "captures": 4, "errors": 0, "warnings": 0,
                "winners": {"white": 1, "black": 0, "draw": 0, "none": 0}}})json")
                                                           .dump());
}

TEST_F(JsonFormat, DescribesADiagnostic) {
  json found = report("sound.pgn -", sound_game + game_with_error).at("diagnostics").at(0);
  for (json* worded : {&found, &found.at("notes").at(0)}) EXPECT_EQ(worded->erase("message"), 1U);
  EXPECT_EQ(found.at("fixes").at(0).erase("certain"), 1U);
  EXPECT_EQ(found.dump(), json::parse(R"({
    "file": "<stdin>", "game": 2, "severity": "error", "name": "move-number",
    "line": 2, "column": 10, "end_line": 2, "end_column": 12, "notes": [{"line": 2, "column": 1}],
    "fixes": [{"line": 2, "column": 10, "end_line": 2, "end_column": 12, "text": "2."}]})")
                              .dump());
  EXPECT_EQ(each(report("", "Title\n\n[Event \"a\"]\n\n" + sound_game).at("diagnostics"), "game"), "[null]");
}

TEST_F(JsonFormat, NamesEveryResultAndWinner) {
  const json all = report(
      "", "1. e4 1-0\n1. e4 0-1\n1. e4 ½-½\n1. e4 *\n\n[Result \"0-0\"]\n\n1. e4 0-0\n\n[Round \"6\"]\n\n1. e4\n");
  EXPECT_EQ(each(all.at("games"), "result"), R"(["1-0","0-1","1/2-1/2","*","0-0",null])");
  EXPECT_EQ(each(all.at("games"), "winner"), R"(["white","black","draw",null,null,null])");
  EXPECT_EQ(all.at("summary").at("winners").dump(), R"({"black":1,"draw":1,"none":3,"white":1})");
}

TEST_F(JsonFormat, CountsColumnsInTheChosenUnit) {
  write("a.pgn", "\xEF\xBB\xBF{é😀\xE9} 1. e9 exd5 *");
  for (const auto& [unit, column] : {std::pair{"chars", 10}, {"bytes", 14}, {"utf8", 15}, {"utf16", 11}}) {
    const std::string arguments = std::string("a.pgn --columns ") + unit;
    const json all = report(arguments);
    EXPECT_EQ(all.at("diagnostics").at(0).at("column").get<int>(), column) << unit;
    EXPECT_EQ(all.at("games").at(0).at("captures").at(0).at("column").get<int>(), column + 3) << unit;
    EXPECT_THAT(check(arguments).err, StartsWith("a.pgn:1:" + std::to_string(column) + ": "));
  }
}

TEST_F(JsonFormat, SummaryAndQuietLeaveTheGamesOut) {
  json rest = report("sound.pgn error.pgn");
  EXPECT_EQ(rest.erase("games"), 1U);
  EXPECT_EQ(report("--summary sound.pgn error.pgn").dump(), rest.dump());
  EXPECT_EQ(report("-q sound.pgn error.pgn").dump(), rest.dump());
}

TEST_F(JsonFormat, KeepsALongListOfDiagnosticsInATemporaryFile) {
  write("many.pgn", repeated(game_with_error, 4000));
  const Ran ran = run("mkdir spool && TMPDIR=spool pgncheck --json -q many.pgn; rmdir spool");
  EXPECT_EQ(ran.status, 0) << "a file was left behind";
  const json diagnostics = json::parse(ran.out).at("diagnostics");
  ASSERT_EQ(diagnostics.size(), 4000U);
  for (std::size_t at = 0; at < diagnostics.size(); ++at)
    ASSERT_EQ(diagnostics[at].at("game").get<std::size_t>(), at + 1);

  const Ran without = run("TMPDIR=nowhere pgncheck --json -q many.pgn");
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.err, HasSubstr("cannot make a temporary file in nowhere"));
  EXPECT_EQ(run("TMPDIR=nowhere pgncheck --json error.pgn").status, 1);
}

using JsonLines = CheckTest;

TEST_F(JsonLines, AreTheSameObjectsInFileOrder) {
  const json lines = json_lines(check("--jsonl sound.pgn error.pgn").out);
  EXPECT_EQ(each(lines, "type"), R"(["game","diagnostic","game","summary"])");
  json joined = {{"schema", 1}};
  for (json line : lines) {
    const std::string type = line.at("type");
    line.erase("type");
    if (type == "summary") {
      joined[type] = line;
    } else {
      joined[type + "s"].push_back(line);
    }
  }
  EXPECT_EQ(joined.dump(), report("sound.pgn error.pgn").dump());
}

TEST_F(JsonLines, AreFewerUnderSummaryAndQuiet) {
  EXPECT_EQ(each(json_lines(check("--jsonl --summary error.pgn").out), "type"), R"(["diagnostic","summary"])");
  EXPECT_EQ(each(json_lines(check("--jsonl -q error.pgn").out), "type"), R"(["diagnostic"])");
}

using MachineFormats = CheckTest;

TEST_F(MachineFormats, WriteOnlyToStandardOutputWithTheUsualStatus) {
  for (const std::string format : {"--json", "--jsonl", "--sarif", "--github"}) {
    for (const char* detail : {"", " --summary", " -q"}) {
      const Ran ran = check(format + detail + " warning.pgn error.pgn");
      EXPECT_THAT(ran.out, AllOf(HasSubstr("warning.pgn"), HasSubstr("error.pgn"))) << format << detail;
      EXPECT_EQ(ran.err, "");
      EXPECT_EQ(ran.status, 1);
    }
    EXPECT_EQ(check(format + " warning.pgn").status, 0);
  }
}

TEST_F(MachineFormats, SarifAndGithubPlaceEachDiagnostic) {
  const json results = json::parse(check("--sarif warning.pgn error.pgn").out).at("runs").at(0).at("results");
  EXPECT_EQ(each(results, "ruleId"), R"(["castling-zeros","move-number"])");
  EXPECT_EQ(each(results, "level"), R"(["warning","error"])");
  EXPECT_THAT(check("--github error.pgn").out,
              AllOf(StartsWith("::error file=error.pgn,line=1,"), HasSubstr(",col=10,")));
  EXPECT_EQ(check("--github sound.pgn").out, "");
}

TEST_F(MachineFormats, KeepManyFilesInOrderOnAnyNumberOfThreads) {
  const std::vector<std::string> kinds = {sound_game, game_with_error, "", "<html><body>Not found</body></html>\n",
                                          repeated(game_with_warning, 30)};
  for (std::size_t index = 0; index < 60; ++index)
    write(std::to_string(100 + index) + ".pgn", kinds[index % kinds.size()]);
  write("120.pgn", repeated(sound_game, 12'000));
  ASSERT_EQ(run("gzip -k 120.pgn && head -c 300 120.pgn.gz > 130.pgn.gz").status, 0);
  for (const std::string command : {"--jsonl", "--text", "select -q"}) {
    const std::string on_files = command + " 1[0-2]* gone.pgn - 1[3-5]* 2>&1";
    const Ran one = check(on_files + " -j 1", sound_game);
    EXPECT_EQ(one.status, 2);
    EXPECT_THAT(one.out, AllOf(HasSubstr("156.pgn"), HasSubstr("damaged-input"), HasSubstr("not-pgn")));
    EXPECT_TRUE(check(on_files + " -j 5", sound_game).out == one.out) << command;
  }
  const Ran full = check("-j 5 1* > /dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_EQ(occurrences(full.err, "pgncheck: error: cannot write"), 1) << full.err;
}

TEST_F(MachineFormats, AreTheSameForAnyNumberOfThreads) {
  write("a.pgn", repeated("[Event \"a\"]\n\n" + sound_game + "\n[Event \"b\"]\n\n" + game_with_error + "\n", 150));
  for (const std::string format : {"--text", "--json", "--jsonl"}) {
    const std::string alone = check(format + " -j 1 a.pgn 2>&1").out;
    EXPECT_EQ(occurrences(alone, "2... Qxd5"), 150);
    EXPECT_TRUE(check(format + " -j 3 --piece-size 1500 a.pgn 2>&1").out == alone) << format;
  }
}

}  // namespace
}  // namespace pgncheck::test
