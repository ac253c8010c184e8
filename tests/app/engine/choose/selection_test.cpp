#include "app/engine/choose/selection.h"

#include <gmock/gmock.h>

#include "parser/parse.h"
#include "tests/app/engine/choose/chosen.h"

namespace pgncheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Where, NumbersCompareAsNumbersAndWhatIsUnknownFitsOnlyUnequal) {
  const std::string pgn = games_with("WhiteElo", {"999", "2000", " 2100 ", "?", "", "-", "abc"});
  EXPECT_EQ(where("WhiteElo < 2000", pgn), "1");
  EXPECT_EQ(where("WhiteElo<=2000", pgn), "12");
  EXPECT_EQ(where("whiteelo = 2000.0", pgn), "2");
  EXPECT_EQ(where("WhiteElo >= 2000", pgn), "23");
  EXPECT_EQ(where("  WhiteElo > '2000' ", pgn), "3");
  EXPECT_EQ(where("WhiteElo != 2000", pgn), "1345678");
  EXPECT_EQ(where("WhiteElo = -", pgn), "6");
  EXPECT_EQ(where("WhiteElo = ?", pgn), "");
  EXPECT_EQ(where("Diff < -5", games_with("Diff", {"-12", "+12", "-5"})), "1");
}

TEST(Where, ADateFitsOnlyIfEveryDayThatItCouldBeDoes) {
  const std::string pgn = games_with(
      "Date", {"2020.12.31", "2021-3-4", "2021.03.??", "2021.??.??", "????.??.??", "14/03/2021", "20??.??.??"});
  EXPECT_EQ(where("Date = 2021", pgn), "2346");
  EXPECT_EQ(where("Date >= 2021.01.01", pgn), "2346");
  EXPECT_EQ(where("Date >= 2021-03-02", pgn), "2");
  EXPECT_EQ(where("Date = 2021/03", pgn), "23");
  EXPECT_EQ(where("Date < 2021.04", pgn), "123");
  EXPECT_EQ(where("Date <= 2021", pgn), "12346");
  EXPECT_EQ(where("Date > 2020", pgn), "2346");
  EXPECT_EQ(where("Date != 2021.03.04", pgn), "1345678");
  EXPECT_EQ(where("Played > 2021.9.30", games_with("Played", {"2021.10.01", "2021.09.01"})), "1");
}

TEST(Where, ARoundHoldsItsBoards) {
  const std::string pgn = games_with("Round", {"3", "3.9", "3.10", "10", "?", "final"});
  EXPECT_EQ(where("Round = 3", pgn), "123");
  EXPECT_EQ(where("Round > 3.9", pgn), "34");
  EXPECT_EQ(where("Round = 3.1", pgn), "");
  EXPECT_EQ(where("Round >= 4", pgn), "4");
  EXPECT_EQ(where("Round = final", pgn), "6");
}

TEST(Where, TextIsComparedAsItReadsAndContainsInAnyCase) {
  const std::string pgn =
      games_with("White", {"Réti, R", "R\xE9ti, R", "RÉTI", "Re\xCC\x81ti", "O\\\"Neil", "?", "007"});
  EXPECT_EQ(where("White = Réti, R", pgn), "12");
  EXPECT_EQ(where("White ~ reti", pgn), "1234");
  EXPECT_EQ(where("White ~ réti", pgn), "1234");
  EXPECT_EQ(where("White = O\"Neil", pgn), "5");
  EXPECT_EQ(where("White ~ ?", pgn), "");
  EXPECT_EQ(where("White = 7", pgn), "");
  EXPECT_EQ(where("ECO >= B20", games_with("ECO", {"B19", "B20", "C00", "?"})), "23");
  EXPECT_EQ(where("Event = Rock and Roll", games_with("Event", {"Rock and Roll"})), "1");
  EXPECT_EQ(where("Event = \"a and b=c\"", games_with("Event", {"a and b=c"})), "1");
  EXPECT_EQ(where("TimeControl = 600+0", games_with("TimeControl", {"600", "600+0"})), "2");
}

TEST(Where, KnowsTheFieldsOfAGame) {
  const std::string pgn =
      "[White \"Tal\"]\n[Black \"Keres\"]\n\n1. e4 d5 2. exd5 {Qxd5} 1-0\n\n"
      "[White \"Keres\"]\n[Black \"Euwe\"]\n\n1. e4 e5 3. d4 1/2-1/2\n\n1. e4 *\n";
  EXPECT_EQ(where("player = Keres", pgn), "12");
  EXPECT_EQ(where("player ~ eu", pgn), "2");
  EXPECT_EQ(where("player != Tal", pgn), "23");
  EXPECT_EQ(where("plies = 3", pgn), "12");
  EXPECT_EQ(where("captures > 1", pgn), "1");
  EXPECT_EQ(where("winner = Draw", pgn), "2");
  EXPECT_EQ(where("winner != white", pgn), "23");
  EXPECT_EQ(where("winner = none", pgn), "3");
  EXPECT_EQ(where("valid = false", pgn), "2");
}

TEST(Where, AGameThatItsTagsRuleOutIsNotReplayed) {
  Selection selection;
  selection.add_condition("Round = 2");
  selection.add_condition("plies > 0");
  ParseOptions options{.legal = true};
  selection.prepare(options);
  const Text text("[Round \"1\"]\n\n1. e5 *\n\n[Round \"2\"]\n\n1. e5 *\n");
  const Batch batch = parse(text, options);
  EXPECT_TRUE(batch.games.at(0).valid);
  EXPECT_FALSE(batch.games.at(1).valid);
}

TEST(Where, AFaultHasItsPlaceAndASuggestion) {
  EXPECT_EQ(fault_in("WhiteElo => 2000"), "9 => → >=");
  EXPECT_EQ(fault_in("White==Tal"), "5 == → =");
  EXPECT_EQ(fault_in("White contains Tal"), "6 contains → ~");
  EXPECT_EQ(fault_in("WhiteElo 2000"), "9 2000 → ");
  EXPECT_EQ(fault_in("WhiteElo"), "8  → ");
  EXPECT_EQ(fault_in("WhiteElo >"), "10  → ");
  EXPECT_EQ(fault_in("> 3"), "0 > → ");
  EXPECT_EQ(fault_in(""), "0  → ");
  EXPECT_EQ(fault_in("[White \"Tal\"]"), "0 [White → ");
  EXPECT_EQ(fault_in("WhiteElo > 2,000"), "11 2,000 → 2000");
  EXPECT_EQ(fault_in("plies ~ 3"), "6 ~ → =");
  EXPECT_EQ(fault_in("winner = whit"), "9 whit → white");
  EXPECT_EQ(fault_in("winner = 0-1"), "9 0-1 → black");
  EXPECT_EQ(fault_in("valid > true"), "6 > → =");
  EXPECT_EQ(fault_in("Date > 03/04/2021"), "7 03/04/2021 → ");
  EXPECT_EQ(fault_in("Date > 2021.13.01"), "7 2021.13.01 → ");
  EXPECT_EQ(fault_in("White = Tal and Black == Keres"), "22 == → =");
  EXPECT_EQ(fault_in("White = \"Tal"), "8 \" → ");
}

TEST(Where, WarnsOfWhatNoGameHad) {
  Selection selection;
  for (const char* const condition : {"WhiteEl > 1", "Event > 1", "Event ~ zzz", "ply > 3"})
    selection.add_condition(condition);
  EXPECT_THAT(selection.warnings(), IsEmpty());
  selection.add_indexes("7");
  chosen(selection, games_with("Event", {"Open"}));
  std::vector<std::string> warnings;
  for (const Message& warning : selection.warnings()) warnings.push_back(warning.text());
  EXPECT_THAT(warnings, ElementsAre("no game has the tag 'WhiteEl'; did you mean 'WhiteElo'?",
                                    HasSubstr("no game has a number in its tag 'Event'"), HasSubstr("the tag 'ply'"),
                                    "no file has a game 7"));
}

TEST(Indexes, AreListsOfRanges) {
  const auto games = [](std::initializer_list<const char*> lists) {
    Selection selection;
    for (const char* const list : lists) selection.add_indexes(list);
    return chosen(selection, "* \n*\n*\n*\n*\n*\n*\n*\n");
  };
  EXPECT_EQ(games({"3"}), "3");
  EXPECT_EQ(games({"5-6, 1", "2-2"}), "1256");
  EXPECT_EQ(games({"1-5,2-3,7-"}), "1234578");
  for (const char* const list : {"0", "", "1,", "3-2", "-3", "a", "1-2-3", "99999999999"})
    EXPECT_THROW(games({list}), QueryError) << list;
}

TEST(Position, IsReachedByTheMainLineInAnyOrderOfMoves) {
  const std::string pgn =
      "1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n\n1. g1f3 b8c6 2. e2e4 e7e5 *\n\n1. d4 (1. e4 e5 2. Nf3 Nc6) *\n\n"
      "1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Nf3 Nc6 *\n\n1. e3 e5 2. e4 Nc6 3. Nf3 *\n\n1. e4 e5 2. Nf3 Nc6 3. Ke3 *\n\n"
      "[FEN \"r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 9\"]\n\n*\n\n"
      "[Variant \"Seirawan\"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n1. e4 e5 2. Ke3 Ke6 3. Nf3 Nc6 *\n";
  const auto reach = [&](const std::string& fields) {
    Selection selection;
    selection.add_position("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R" + fields);
    return chosen(selection, pgn);
  };
  EXPECT_EQ(reach(" w KQkq - 2 3"), "1267");
  EXPECT_EQ(reach(" w KQkq e6"), "1267");
  EXPECT_EQ(reach(" w - -"), "4");
  EXPECT_EQ(reach(" w"), "12467");
  EXPECT_EQ(reach(""), "124567");
  EXPECT_THROW(reach("/8"), QueryError);
  EXPECT_THROW(reach(" x"), QueryError);
}

TEST(Position, TellsWhetherAPawnCanBeTakenEnPassant) {
  Selection selection;
  selection.add_position("rnbqkbnr/ppp2ppp/4p3/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
  EXPECT_EQ(chosen(selection, "1. e4 e6 2. e5 d5 *\n\n1. e4 d5 2. e5 e6 *\n"), "1");
}

}  // namespace
}  // namespace pgncheck::test
