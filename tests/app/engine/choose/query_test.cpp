#include <gmock/gmock.h>

#include <random>

#include "tests/app/engine/choose/chosen.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

std::string warnings_of(std::string_view query, std::string_view pgn) {
  Selection selection;
  selection.add_condition(query);
  chosen(selection, pgn);
  std::string all;
  for (const Message& warning : selection.warnings()) all += warning.text() + "\n";
  return all;
}

// A formula over three tags, with as few brackets as it needs. Bit n of `truth` is its value in game n.
struct Formula {
  std::string text;
  unsigned truth;
  int binding = 3;  // 1 for "or", 2 for "and"
};

Formula random_formula(std::mt19937& random, int depth) {
  const auto inside = [&](int binding) {
    Formula part = random_formula(random, depth - 1);
    if (part.binding < binding || random() % 5 == 0) part.text = "(" + part.text + ")";
    return part;
  };
  const std::size_t kind = depth == 0 ? 0 : random() % 4;
  if (kind == 0) {
    const Formula atoms[] = {{"A = x (1) and y", 0xAA}, {"A !~ 'AND'", 0x55},    {"has B", 0xCC},
                             {"B >= 2", 0xCC},          {"moves = 1. e4", 0xF0}, {"squares != Pe4", 0x0F},
                             {"comment ~ or not", 0xF0}};
    return atoms[random() % std::size(atoms)];
  }
  const Formula one = inside(kind == 3 ? 3 : static_cast<int>(kind));
  if (kind == 3) return {"not " + one.text, ~one.truth & 0xFF};
  const Formula other = inside(static_cast<int>(kind));
  return kind == 1 ? Formula{one.text + " or " + other.text, one.truth | other.truth, 1}
                   : Formula{one.text + " AND " + other.text, one.truth & other.truth, 2};
}

TEST(Query, AnyFormulaHasItsTruthTable) {
  std::string pgn;
  for (unsigned game = 0; game < 8; ++game) {
    pgn += std::string("[A \"") + ((game & 1) != 0 ? "x (1) and y" : "z") + "\"]\n" +
           ((game & 2) != 0 ? "[B \"2\"]\n" : "") +
           ((game & 4) != 0 ? "\n1. e4 {To be or\nnot} *\n\n" : "\n1. d4 *\n\n");
  }
  std::mt19937 random(23);
  for (int trial = 0; trial < 400; ++trial) {
    const Formula formula = random_formula(random, 4);
    std::string wanted;
    for (unsigned game = 0; game < 8; ++game)
      wanted += (formula.truth >> game & 1) != 0 ? std::to_string(game + 1) : "";
    ASSERT_EQ(where(formula.text, pgn), wanted) << formula.text;
  }
}

TEST(Query, AValueThatStartsWithANumberComparesByIt) {
  const std::string clocks = games_with("TimeControl", {"900+10", "180+2", "40/7200:3600", "600", "-", "blitz"});
  EXPECT_EQ(where("TimeControl >= 600", clocks), "134");
  EXPECT_EQ(where("TimeControl < 600+5", clocks), "2");
  EXPECT_EQ(where("TimeControl = 180", clocks), "2");
  EXPECT_EQ(warnings_of("TimeControl >= 600", clocks),
            "'TimeControl >= 600' could not judge 1 game, since the value is of another kind or too vague, and took "
            "it not to fit\n");
  EXPECT_EQ(where("WhiteElo < 2200", games_with("WhiteElo", {"2150?", "2,350", "2300 (FIDE)"})), "1");
  EXPECT_EQ(where("UTCTime >= 12:30", games_with("UTCTime", {"12:29:00", "12:31:00"})), "2");
}

TEST(Query, TakesPatternsAlternativesAndAnyResult) {
  const std::string codes = games_with("ECO", {"B20", "B2", "AB21", "C21", "B2*", "a|b"});
  EXPECT_EQ(where("ECO = B2*", codes), "125");
  EXPECT_EQ(where("ECO = *2*1", codes), "34");
  EXPECT_EQ(where("ECO = 'B2*'", codes), "5");
  EXPECT_EQ(where("ECO = B20|C2*", codes), "14");
  EXPECT_EQ(where("ECO != B20|C2*", codes), "23567");
  EXPECT_EQ(where("ECO = “a|b”", codes), "6");
  const std::string results = games_with("Result", {"1/2-1/2", "½-½", "1/2", "1-0", "1:0", "*", "0-1"});
  EXPECT_EQ(where("Result = ½-½", results), "123");
  EXPECT_EQ(where("Result = 1–0|*", results), "456");
  EXPECT_EQ(where("not has Annotator", games_with("Annotator", {"Ada", "?", ""})), "234");
  EXPECT_EQ(where("player ~ munoz or White ~ LOKEN", games_with("White", {"Mu\xF1oz", "Løken", "Tal"})), "12");
  EXPECT_EQ(where("not = 1 and has = 2", "[not \"1\"]\n[has \"2\"]\n\n*"), "1");
}

TEST(Query, ASurnameIsNoPartOfAnotherName) {
  EXPECT_EQ(where("surname = tal", games_with("Black", {"Tal, Mikhail", "Mikhail Tal", "Tal M.", "GM M. Tal", "Tal",
                                                        "Chatalbashev, B", "Shaked, Tal", "Taal, A", "Tal-Or, B"})),
            "12345");
  const std::string names = games_with("White", {"Müller, K", "Mueller, K", "Muller, K", "van Wely, Loek",
                                                 "Vachier-Lagrave, M", "Vallejo Pons, F", "Tal Baron", "O'Kelly, A"});
  EXPECT_EQ(where("surname = Müller", names), "123");
  EXPECT_EQ(where("surname = Mueller", names), "12");
  EXPECT_EQ(where("surname = Van Wely|Vachier Lagrave|Vallejo|OKelly", names), "4568");
  EXPECT_EQ(where("surname = Tal", names), "");
  EXPECT_THAT(warnings_of("surname = Tal", names), HasSubstr("could not judge 1 game, since a name without a comma"));
}

TEST(Query, AsksAboutTheMainLine) {
  const std::string pgn =
      "1. e4 c5 2. Nf3 *\n\n1. e2e4 c7-c5 *\n\n1. e4 e5 (1... c5) 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 *\n\n1. e4 *\n\n"
      "[FEN \"4k2r/8/8/8/8/8/P3n3/R3K3 w - - 0 1\"]\n\n1. Kxe2 *\n\n"
      "[FEN \"4k2r/P7/8/8/8/8/8/4K3 w - - 0 1\"]\n\n1. a8=R+ *\n\n[Comment \"c\"]\n\n1. d4 (1. c4 ; Zugzwäng\n) *\n";
  EXPECT_EQ(where("moves = 1. e4 c5", pgn), "12");
  EXPECT_EQ(where("moves = e4 e5 Ng1f3 Nf6 Bc4!? Bc5 e1g1", pgn), "3");
  EXPECT_EQ(where("moves = 1.Ke2", pgn), "5");
  EXPECT_EQ(where("material = KRP*-KRP*", pgn), "56");
  EXPECT_EQ(where("material = RP v R", pgn), "5");
  EXPECT_EQ(where("material = KPP*-KR", pgn), "6");
  EXPECT_EQ(where("squares = Kg1, bc5", pgn), "3");
  EXPECT_EQ(where("position = rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w and plies = 2", pgn), "2");
  EXPECT_EQ(where("comment ~ zugzwang and Comment = c", pgn), "7");
  EXPECT_EQ(where("comment ~ e4", pgn), "");
}

TEST(Query, APositionMayCountPiecesInHandOrChecks) {
  std::string pgn;
  for (const std::string variant : {"Standard", "Crazyhouse", "Three-check"})
    pgn += "[Variant \"" + variant + "\"]\n\n1. e4 d5 2. exd5 e6 3. Bb5+ *\n\n";
  const std::string board = "position = rnbqkbnr/ppp2ppp/4p3/1B1P4/8/8/PPPP1PPP/RNBQK1NR";
  EXPECT_EQ(where(board + " b", pgn), "123");
  EXPECT_EQ(where(board + "[P] b", pgn), "2");
  EXPECT_EQ(where(board + "/P b", pgn), "2");
  EXPECT_EQ(where(board + "[p] b", pgn), "");
  EXPECT_EQ(where(board + " b KQkq - 2+3 1 3", pgn), "3");
  EXPECT_EQ(where(board + " b KQkq - 1 3 +0+0", pgn), "");
}

TEST(Query, KnowsHowAGameEndsWithOrWithoutTheReplay) {
  const std::string pgn =
      "1. f3 e5 2. g4 Qh4 0-1\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *\n\n1. e4 *\n\n1. e5 *\n\n"
      "[Variant \"Atomic\"]\n\n1. Nf3 a6 2. Ne5 a5 3. Nxd7 1-0\n\n"
      "[Variant \"Crazyhouse\"]\n[FEN \"4k3/8/8/8/8/8/8/4K3[R] w - - 0 1\"]\n\n1. R@a1 *\n";
  for (const bool legal : {false, true}) {
    const auto games = [&](std::string_view query) {
      Selection selection;
      selection.add_condition(query);
      return chosen(selection, pgn, {.legal = legal});
    };
    EXPECT_EQ(games("ending = mate"), "1");
    EXPECT_EQ(games("ending = repetition|variant"), "25");
    EXPECT_EQ(games("ending = none"), "36");
    EXPECT_EQ(games("material = KR-K"), "6");
  }
  EXPECT_EQ(fault_in("ending = checkmate"), "9 checkmate → mate");
}

TEST(Query, CountsTheGamesWhoseFateItCouldNotJudge) {
  const std::string pgn =
      "[A \"1\"]\n\n1. e5 e6 *\n\n[A \"2\"]\n\n1. e5 e6 *\n\n[A \"2\"]\n[Variant \"Shogi\"]\n\n1. e4 *\n";
  EXPECT_THAT(warnings_of("squares = pe6", pgn), HasSubstr("could not judge 3 games, since the main line cannot"));
  EXPECT_THAT(warnings_of("squares = pe6 and A = 2", pgn), HasSubstr("could not judge 2 games"));
  EXPECT_EQ(warnings_of("squares = pe6 or A > 0", pgn), "");
  EXPECT_THAT(warnings_of("Date > 2021.06", games_with("Date", {"2021.??.??", "2020.??.??"})),
              HasSubstr("judge 1 game"));
}

TEST(Query, HintsAtWhyNoGameFits) {
  const std::string pgn = games_with("White", {"Tal, Mira"});
  EXPECT_THAT(warnings_of("White = tal", pgn), HasSubstr("~ would find some"));
  EXPECT_THAT(warnings_of("White ~ Tal or Keres", pgn), HasSubstr("read as one value"));
  EXPECT_THAT(warnings_of("White ~ Tal | Keres", pgn), HasSubstr("read as one value"));
  EXPECT_THAT(warnings_of("White ~ ^Tal", pgn), HasSubstr("the only pattern"));
  EXPECT_THAT(warnings_of("White = ?", pgn), HasSubstr("not has"));
  EXPECT_THAT(warnings_of("moves = e5", pgn), HasSubstr("cannot be played"));
  EXPECT_THAT(warnings_of("Material = KR-KR", pgn), HasSubstr("did you mean 'material'"));
  EXPECT_THAT(warnings_of("Result = 1", games_with("Result", {"1-0"})), HasSubstr("a result is one of"));
  EXPECT_EQ(warnings_of("White = Keres", pgn), "");
}

TEST(Query, AFaultHasItsPlace) {
  EXPECT_EQ(fault_in("(A = 1 or B = 2"), "0 ( → ");
  EXPECT_EQ(fault_in("A = 1 or B = 2)"), "14 ) → ");
  EXPECT_EQ(fault_in("A = \"x\" B = 2"), "8 B → ");
  EXPECT_EQ(fault_in("(A = 1) and"), "11  → ");
  EXPECT_EQ(fault_in("A = a|"), "6  → ");
  EXPECT_EQ(fault_in("plies > 2 and < 9"), "8 2 and < 9 → ");
  EXPECT_EQ(fault_in("WhiteElo = 2000-2200"), "11 2000-2200 → ");
  EXPECT_EQ(fault_in("A = 1 and material = KX-K"), "22 X → ");
  EXPECT_EQ(fault_in("material > K-K"), "9 > → =");
  EXPECT_EQ(fault_in("squares = Kg1 e4"), "14 e4 → Pe4");
  EXPECT_EQ(fault_in("squares = Kg1 kg1"), "14 kg1 → ");
  EXPECT_EQ(fault_in("moves = 1. e4 c5 3. d4"), "17 3. → ");
  EXPECT_EQ(fault_in("moves = 1. e4 Sf6"), "14 Sf6 → ");
  EXPECT_EQ(fault_in("surname = Tal, M"), "10 Tal, M → ");
  EXPECT_EQ(fault_in("winner = ½-½"), "9 ½-½ → draw");
  EXPECT_EQ(fault_in("has plies"), "4 plies → ");
  EXPECT_EQ(fault_in(std::string(100'000, '(') + "A = 1"), "200 ( → ");
}

}  // namespace
}  // namespace pgncheck::test
