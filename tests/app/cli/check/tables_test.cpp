// --where in a check, --csv and --stats.

#include "tests/app/cli/check/support.h"

namespace pgncheck::test {
namespace {

using Narrowed = CheckTest;
using Csv = CheckTest;
using Stats = CheckTest;

TEST_F(Narrowed, OnlyTheChosenGamesAreReportedAndCounted) {
  const std::string three = game_with_error + game_with_warning + sound_game;
  const json all = report("--where 'winner != black'", three);
  EXPECT_EQ(each(all.at("games"), "index"), "[2,3]");
  EXPECT_EQ(each(all.at("diagnostics"), "game"), "[2]");
  EXPECT_EQ(all.at("summary").dump(), R"({"captures":2,"errors":0,"files":1,"games":2,"plies":7,"warnings":1,)"
                                      R"("winners":{"black":0,"draw":1,"none":0,"white":1}})");
  EXPECT_EQ(check("-q --game 3", three).status, 0);
  EXPECT_EQ(check("-q --game 1", three).status, 1);
  EXPECT_THAT(check("--game 3", three).out, AllOf(StartsWith("Game 3:"), HasSubstr("Captures per game: [2]\n")));
  EXPECT_THAT(check("--stats --game 1-2", three).out, Not(HasSubstr("who takes whom")));
  EXPECT_EQ(occurrences(check("--csv --game 2", three).out, "\n"), 2);
  EXPECT_THAT(check("--json --where 'Elo > 1' sound.pgn").err, HasSubstr("warning: no game has the tag 'Elo'"));
  const std::string many = repeated(three, 3000);
  EXPECT_EQ(check("--game 7-8000 --where 'plies > 3' -j 3 --piece-size 4000 --jsonl", many).out,
            check("--game 7-8000 --where 'plies > 3' -j 1 --jsonl", many).out);
}

TEST_F(Csv, HasThreeKindsOfRow) {
  const std::string pgn =
      "[White \"Tal, M\"]\n[WhiteElo \"2700\"]\n[BlackElo \"?\"]\n\n1. e4 d5 2. exd5 {Qxd5} 0-0 1-0\n";
  EXPECT_EQ(check("--csv", pgn).out,
            "file,index,Event,Site,Date,Round,White,Black,WhiteElo,BlackElo,ECO,line,valid,result,winner,plies,"
            "capture_count,capture_text,ending\r\n<stdin>,1,,,,,\"Tal, M\",,2700,,,1,true,1-0,white,4,2,\"2. exd5, "
            "{Qxd5}\",\r\n");
  EXPECT_EQ(check("--csv --rows captures --legal", pgn).out,
            "file,game,White,Black,WhiteElo,BlackElo,Date,move,number,side,in,piece,from,to,captured,en_passant,line,"
            "column\r\n<stdin>,1,\"Tal, M\",,2700,,,exd5,2,white,mainline,pawn,e4,d5,pawn,false,5,13\r\n"
            "<stdin>,1,\"Tal, M\",,2700,,,Qxd5,,,comment,queen,,d5,,false,5,19\r\n");
  const Ran faults = check("--rows diagnostics error.pgn -");
  EXPECT_EQ(faults.out,
            "file,game,severity,name,message,line,column,end_line,end_column\r\n"
            "error.pgn,1,error,move-number,\"expected move 2, found move 3\",1,10,1,12\r\n"
            "<stdin>,,warning,empty-file,the file is empty,1,1,1,1\r\n");
  EXPECT_EQ(faults.err, "");
}

TEST_F(Csv, OtherTablesLeaveTheDiagnosticsOnStandardError) {
  const Ran ran = check("--csv --short error.pgn");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.err, "error.pgn:1:10: error: expected move 2, found move 3 [move-number]\n");
  EXPECT_THAT(check("--csv --error-limit 1 error.pgn error.pgn").err, HasSubstr("1 error left out"));
}

TEST_F(Csv, AnOptionChoosesTheTags) {
  const Ran ran = check("--tags 'eco, Openin' --tags Site --bom", "[ECO \"B01\"]\n[Site \"x\"]\n\n*");
  EXPECT_THAT(ran.out, AllOf(StartsWith("\xEF\xBB\xBF"
                                        "file,index,eco,Openin,Site,line,"),
                             HasSubstr(",1,B01,,x,1,")));
  EXPECT_EQ(ran.err, "pgncheck: warning: no game has the tag 'Openin'; did you mean 'Opening'?\n");
  EXPECT_THAT(check("--tags none sound.pgn").out, StartsWith("file,index,line,"));
  for (const char* const arguments :
       {"--tags a,,b", "--tags a,A", "--json --rows games", "--rows games --json", "--rows plies", "--csv --stats",
        "--csv --summary", "--csv -q", "--rows diagnostics --tags a"}) {
    const Ran refused = check(std::string(arguments) + " sound.pgn");
    EXPECT_TRUE(refused.status == 2 && refused.out.empty()) << arguments;
  }
}

TEST_F(Csv, TextStaysText) {
  const std::pair<std::string, std::string> cells[] = {{"=1+1", "'=1+1"},
                                                       {"+1+1", "'+1+1"},
                                                       {"-2+3", "'-2+3"},
                                                       {"@SUM(A1)", "'@SUM(A1)"},
                                                       {"  =1", "'  =1"},
                                                       {"＝1", "'＝1"},
                                                       {"\t=1", "<U+0009>=1"},
                                                       {"a;=1; -5", "\"a;'=1; -5\""},
                                                       {"=A(\\\"x\\\",1)", "\"'=A(\"\"x\"\",1)\""},
                                                       {"-12", "-12"},
                                                       {"+5", "+5"},
                                                       {"-", "-"},
                                                       {"R\xE9ti", "Réti"},
                                                       {"\x1B[2J", "<U+001B>[2J"}};
  for (const auto& [value, cell] : cells)
    EXPECT_THAT(check("--tags A", "[A \"" + value + "\"]\n\n*").out, HasSubstr("\n<stdin>,1," + cell + ",1,true"))
        << value;
  write("=a.pgn", sound_game);
  EXPECT_THAT(check("--rows captures =a.pgn").out, HasSubstr("\n'=a.pgn,1,"));
}

TEST_F(Stats, CountWhatWasPlayedWithOrWithoutLegal) {
  const std::string pgn = "1. e4 e6 2. e5 d5 3. exd6 {or Qxd6} Bxd6 (3... cxd6) *\n\n1. e4 e4 2. Nxe4 *\n";
  const json all = report("--stats", pgn);
  EXPECT_FALSE(all.contains("games"));
  EXPECT_EQ(all.at("summary").at("errors"), 0);
  const json& stats = all.at("stats");
  json counts = stats.flatten();
  std::erase_if(counts.get_ref<json::object_t&>(), [](const auto& each) { return each.second == 0; });
  EXPECT_EQ(counts.unflatten(), json::parse(R"({"played": 3, "mentioned": 2, "en_passant": 1,
      "by_piece": {"mainline": {"pawn": 1, "knight": 1, "bishop": 1}, "variation": {"pawn": 1}, "comment": {"queen": 1}},
      "who_takes_whom": {"pawn": {"pawn": 1}, "knight": {"unknown": 1}, "bishop": {"pawn": 1}},
      "by_square": {"d6": 2, "e4": 1}, "by_number": [{"number": 2, "captures": 1}, {"number": 3, "captures": 2}]})"));
  EXPECT_EQ(report("--stats --legal", pgn).at("stats"), stats);
  EXPECT_EQ(json_lines(check("--stats --jsonl", pgn).out).at(0).at("type"), "stats");
  EXPECT_EQ(report("--stats -j 3 --piece-size 3000", repeated(pgn, 500)).at("stats").at("by_square").at("d6"), 1000);
}

TEST_F(Stats, ColourAddsNothingThatTheCharactersLack) {
  const std::string colored = check("--stats --color always sound.pgn").out;
  EXPECT_THAT(colored, HasSubstr("\x1B[31m██"));
  EXPECT_EQ(run(R"(sed 's/\x1B\[[0-9;]*m//g')", colored).out, check("--stats sound.pgn").out);
}

}  // namespace
}  // namespace pgncheck::test
