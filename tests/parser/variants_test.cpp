// The rules themselves are held to perft counts and to chessops. These are about what a user is told.
#include <gmock/gmock.h>

#include "parser/parse.h"
#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

std::string variant_game(std::string_view variant, std::string_view moves, std::string_view fen = "") {
  const std::string setup = fen.empty() ? "" : "[FEN \"" + std::string(fen) + "\"]";
  return "[Variant \"" + std::string(variant) + "\"]" + setup + "\n" + std::string(moves);
}

std::string complaints(const std::string& pgn) {
  const Text text(pgn);
  std::string all;
  for (const Diagnostic& each : parse(text, {.legal = true}).diagnostics) all += each.message.text();
  return all;
}

std::string_view ending_of(const std::string& pgn) {
  const Text text(pgn);
  return chess::ending_name(parse(text, {.legal = true}).games.at(0).ending);
}

std::string shuffles(int count) {
  std::string moves;
  for (int turn = 1; turn < 2 * count; turn += 2)
    moves += std::to_string(turn) + ". Nf3 Nf6 " + std::to_string(turn + 1) + ". Ng1 Ng8 ";
  return moves;
}

TEST(Variants, AnIllegalMoveIsExplainedInTheirOwnTerms) {
  EXPECT_THAT(complaints(variant_game("Antichess", "1. e4 d5 2. Nf3 *")), HasSubstr("a capture is compulsory"));
  EXPECT_THAT(complaints(variant_game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. N@c3 *")),
              HasSubstr("no knight in hand"));
  EXPECT_THAT(complaints(variant_game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@d8 *")),
              HasSubstr("first or the last"));
  EXPECT_THAT(complaints(variant_game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@d5 *")), HasSubstr("an empty square"));
  EXPECT_THAT(complaints(variant_game("Atomic", "1. Kxe2 *", "4k3/8/8/8/8/8/4p3/4K3 w")),
              HasSubstr("a king cannot capture"));
  EXPECT_THAT(complaints(variant_game("Atomic", "1. Rxe2 *", "4k3/8/8/8/8/8/R3p3/4K3 w")),
              HasSubstr("White's own king"));
  EXPECT_THAT(complaints(variant_game("Racing Kings", "1. Nc3 *")), HasSubstr("no move may give check"));
  EXPECT_THAT(complaints(variant_game("Antichess", "1. O-O *", "k7/8/8/8/8/8/8/4K2R w K")),
              HasSubstr("has no castling"));
  EXPECT_EQ(complaints(variant_game("Giveaway", "1. O-O *", "k7/8/8/8/8/8/8/4K2R w K")), "");
  EXPECT_THAT(complaints(variant_game("KOTH", "1. Ke4 Kb8 *", "k7/8/8/8/8/4K3/8/8 w")),
              HasSubstr("reached the centre"));
}

TEST(Variants, AWinByTheirOwnRuleMayHaveAnyTrueSign) {
  for (const char* sign : {"", "#"})
    EXPECT_EQ(complaints(variant_game("KOTH", std::string("1. Ke4") + sign + " 1-0", "k7/8/8/8/8/4K3/8/8 w")), "");
  for (const char* sign : {"+", "#"})
    EXPECT_EQ(
        complaints(variant_game("3check", std::string("1. Ra1") + sign + " 1-0", "k7/8/8/8/8/4K3/8/7R w - - 1+3")), "");
  EXPECT_THAT(complaints(variant_game("KOTH", "1. Ke4+ 1-0", "k7/8/8/8/8/4K3/8/8 w")), HasSubstr("ends the game"));
  EXPECT_THAT(complaints(variant_game("KOTH", "1. Ke4 0-1", "k7/8/8/8/8/4K3/8/8 w")),
              HasSubstr("but the result is 0-1"));
}

TEST(Variants, AGameKeepsToOneSpellingOfAPawnsDrop) {
  for (const char* drops : {"P@d3 P@e6", "@d3 @e6"})
    EXPECT_EQ(complaints(variant_game("Crazyhouse", std::string("1. e4 d5 2. exd5 Qxd5 3. ") + drops + " *")), "");
  EXPECT_EQ(complaints(variant_game("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@d3 @e6 *")), "@e6 is written P@e6");
}

TEST(Variants, ACaptureThatExplodesStillSaysWhoTookWhom) {
  const Text text(variant_game("Atomic", "1. Nf3 a6 2. Ng5 a5 3. Nxf7# 1-0"));
  const CaptureFacts facts = parse(text, {.legal = true}).captures.at(0).facts;
  EXPECT_EQ(std::tuple(facts.piece, square_text(facts.from), facts.captured, square_text(facts.to)),
            std::tuple(Piece::knight, "g5", Piece::pawn, "f7"));
}

TEST(OtherRules, AreOneWarningHoweverStrangeTheMoves) {
  const std::string seirawan =
      variant_game("seirawan", "1. e4 e5 2. Nf3/H Nc6/E 3. Nxe5/E Nxe5 4. Hh3 O-O/Eh8 5. Hxd7 Exc2+ *");
  EXPECT_EQ(verdict(seirawan), "10/4 *; unsupported-variant@2:13");
  EXPECT_EQ(verdict(seirawan, {.legal = true}), "10/4 *; unsupported-variant@1:11");
  EXPECT_EQ(verdict(variant_game("Sittuyin", "1. S@d3 F@e6 2. Sxj10 d4=F *")), "4/1 *; unsupported-variant@2:4");
  EXPECT_THAT(verdict(variant_game("Xiangqi", "1. 炮二平五 马８进７ 2. 马二进三 车９平８ *")),
              testing::EndsWith("*; unsupported-variant@2:4"));
  EXPECT_THAT(verdict(variant_game("Duck", "1. e4,d5 e5,d4 2. Nf3,c6 f6,e2 *")),
              testing::EndsWith("*; unsupported-variant@2:6"));
}

TEST(OtherRules, LeaveAPlainFaultAFault) {
  EXPECT_EQ(verdict(variant_game("Losers", "1. e4 e5 3. d4 *")), "3/0 *; move-number@2:10");
  EXPECT_EQ(verdict(variant_game("seirawan", "1. Nf3/H {open *")),
            "1/0 *; unsupported-variant@2:4; unclosed-comment@2:10");
}

TEST(OtherRules, BughouseNumbersAreNamedOnce) {
  constexpr std::string_view moves = "{C:x} 1A. e4{299.0} 1B. d4 1a. d5 2A.exd5 1b. P@e5 2a. Qxd5 1-0";
  EXPECT_EQ(verdict("[Event \"x\"]\n" + std::string(moves)), "6/2 1-0; unsupported-variant@2:7");
  EXPECT_EQ(verdict(variant_game("Bughouse", moves), {.legal = true}), "6/2 1-0; unsupported-variant@1:11");
}

TEST(Endings, ARepetitionNeedsTheSameRights) {
  EXPECT_EQ(ending_of(shuffles(1) + "*"), "");
  EXPECT_EQ(ending_of(shuffles(2)), "repetition");
  EXPECT_EQ(ending_of(variant_game("", "1. Rg1 Kb8 2. Rh1 Ka8 3. Rg1 Kb8 4. Rh1 Ka8 *", "k7/8/8/8/8/8/8/4K2R w K")),
            "");
  constexpr std::string_view back_and_forth = "1. e4 Kb8 2. Kb1 Ka8 3. Ka1 Kb8 4. Kb1 Ka8 5. Ka1 *";
  EXPECT_EQ(ending_of(variant_game("", back_and_forth, "k7/8/8/8/3p4/8/4P3/K7 w")), "");
  EXPECT_EQ(ending_of(variant_game("", back_and_forth, "k7/8/8/8/2p5/8/4P3/K7 w")), "repetition");
}

TEST(Endings, AWinIsSuspectOnlyWhereTheGameHadToEnd) {
  EXPECT_EQ(complaints(shuffles(3) + "1-0"), "");
  EXPECT_THAT(complaints(shuffles(4) + "1-0"), HasSubstr("fifth time"));
  EXPECT_EQ(complaints(shuffles(4) + "9. e4 1-0"), "");
  EXPECT_THAT(complaints(shuffles(300) + "0-1"), HasSubstr("fifth time"));
  EXPECT_EQ(complaints(variant_game("", "1. Rb2 1-0", "k7/8/8/8/8/8/7R/K7 w - - 148 1")), "");
  EXPECT_THAT(complaints(variant_game("", "1. Rb2 1-0", "k7/8/8/8/8/8/7R/K7 w - - 149 1")), HasSubstr("75 moves"));
  EXPECT_THAT(complaints(variant_game("", "1. Rb2 0-1", "k7/8/8/8/8/8/7R/K7 w")), HasSubstr("Black has only a king"));
  EXPECT_THAT(complaints(variant_game("", "1. Bb8 1-0", "k7/8/8/8/8/8/7B/K7 w")), HasSubstr("neither side"));
  EXPECT_EQ(complaints(variant_game("KOTH", "1. Kb2 1-0", "k7/8/8/8/8/8/8/K7 w")), "");
  EXPECT_EQ(ending_of(variant_game("", "1. Rh8# 1-0", "k7/8/1K6/8/8/8/8/7R w - - 160 1")), "mate");
}

}  // namespace
}  // namespace pgncheck::test
