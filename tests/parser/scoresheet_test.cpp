#include <gmock/gmock.h>

#include "parser/parse.h"
#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

std::string on_board(std::string_view pgn) { return verdict(pgn, {.legal = true}); }

std::string first_message(std::string_view pgn, const ParseOptions& options) {
  const Text text(pgn);
  return parse(text, options).diagnostics.at(0).message.text();
}

TEST(Scoresheet, APawnsCaptureNeedsOnlyItsFiles) {
  EXPECT_EQ(on_board("1. e4 d5 2. ed c6 3. dxc b:c *"),
            "6/3 *; short-capture@1:13; short-capture@1:22; short-capture@1:26");
  EXPECT_EQ(on_board("[FEN \"7r/5kP1/8/8/8/8/8/K7 w - - 0 1\"]\n1. ghN+ *"), "1/1 *; short-capture@2:4");
  EXPECT_EQ(on_board("[FEN \"7k/8/3p4/4P3/3p4/4P3/8/K7 w - - 0 1\"]\n1. ed *"), "1/0 *; ambiguous-move@2:4");
  EXPECT_EQ(on_board("1. e4 e5 2. ed Nc6 *"), "4/0 *; illegal-move@1:13");
  EXPECT_THAT(first_message("1. e4 d5 2. ed Qd5 *", {}), HasSubstr("'legal'"));
}

TEST(Scoresheet, ACaptureMayNameOnlyItsMen) {
  EXPECT_EQ(on_board("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. BxN dxB 5. NxP *"),
            "9/3 *; short-capture@1:34; short-capture@1:38; short-capture@1:45");
  EXPECT_EQ(first_message("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. BxN PxB *", {}),
            "'BxN' is not a move; if it is a capture, 'legal' reads it from the board");
  const Text two_fit("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 PxB 5. d3 Qxd3 *");
  const Diagnostic fault = parse(two_fit, {.legal = true}).diagnostics.at(0);
  EXPECT_EQ(fault.code, Code::ambiguous_move);
  EXPECT_EQ(fault.repairs.at(0).edits.at(0).text, "dxc6");
}

TEST(Scoresheet, ChecksMayBeWordsAndCastlingMayLackItsDashes) {
  EXPECT_EQ(on_board("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7mate 1-0"), "7/1 1-0; check-spelling@1:39");
  EXPECT_EQ(verdict("1. e4 e5 2. Bxf7ch Kxf7 3. Qh5 dis. ch. g6 4. 00 000 *"),
            "8/2 *; check-spelling@1:17; check-spelling@1:32; castling-spelling@1:47; castling-spelling@1:50");
  EXPECT_EQ(verdict("World ch 1990\n\n1. e4 {Bxf7ch} *"), "1/0 *; stray-text@1:1");
}

TEST(Scoresheet, SemicolonsPartTheCellsOfASpreadsheet) {
  EXPECT_EQ(on_board("1;e4;d5\r\n2;exd5;Qxd5\r\n3;Nc3;1-0\r\n"),
            "5/2 1-0; stray-punctuation@1:2; stray-punctuation@2:2; stray-punctuation@3:2");
  EXPECT_EQ(on_board("1.;best\ne4;d5;e5\nd5\n2.;Nf3; or\nexd5 *"), "3/1 *");
}

TEST(Scoresheet, DescriptiveMovesInSmallLettersAreToldToUseCapitals) {
  EXPECT_THAT(first_message("1. p-k4 *", {}), HasSubstr("as in 'P-K4'"));
  EXPECT_THAT(first_message("1. e4 kt-qkt3 *", {}), HasSubstr("as in 'KT-QKT3'"));
}

TEST(Scoresheet, QuestionMarksAreAMoveOnlyWhereOneIsLacking) {
  EXPECT_EQ(on_board("1. e4 e5 2. Nf3 Nc6 3. ?? a6 4. Bxc6 dxc6 *"), "8/2 *; invalid-move@1:24");
  EXPECT_EQ(on_board("1. e4 e5 2. Nf3 ? 3. Bb5 a6 4. Bxc6 dxc6 *"), "8/2 *; invalid-move@1:17");
  EXPECT_EQ(on_board("1 e4 e5 2 Nf3 Nc6 3 ?? a6 4 Bxc6 dxc6 *"), "8/2 *; invalid-move@1:21");
  EXPECT_EQ(on_board("1. e4 e5 2. ???  *"), "3/0 *; invalid-move@1:13");
  EXPECT_EQ(on_board("1. e4 ?? e5 ? 2. ?? Nf3 Nc6 3. Bb5 ?? *"), "5/0 *");
  const Text text("1. e4 e5 2. Nf3 Nc6 3. ?? a6 4. Bxc6 dxc6 *");
  const Diagnostic fault = parse(text, {.legal = true}).diagnostics.at(0);
  EXPECT_EQ(fault.repairs.at(0).message.text(), "3. ?? may be Bb5");
}

TEST(Scoresheet, AShortCaptureAfterAnIllegalMoveIsNoSecondError) {
  EXPECT_EQ(on_board("1. e5 d5 2. ed cd 3. d4 *"), "5/0 *; illegal-move@1:4; short-capture@1:13; short-capture@1:16");
}

TEST(Scoresheet, ASmallBIsABishopWhereNoPawnCanBeMeant) {
  EXPECT_EQ(on_board("1. e4 e5 2. bc4 be7 3. bxf7+ *"), "5/1 *; letter-case@1:13; letter-case@1:17; letter-case@1:24");
  EXPECT_EQ(on_board("1. e4 d5 2. b3 c5 3. Bb2 c4 4. bc4 *"), "7/1 *; capture-sign@1:32");
  EXPECT_EQ(on_board("1. d4 e5 2. Bf4 a6 3. bxe5 *"), "5/1 *; illegal-move@1:23");
}

TEST(Scoresheet, ASignForAnAttackIsThatOfTheSideThatMoved) {
  EXPECT_THAT(first_message("1. e4 → e5 *", {}), HasSubstr("$40"));
  EXPECT_THAT(first_message("1. e4 e5 (1... c5 2. b4) → *", {}), HasSubstr("$41"));
  EXPECT_THAT(first_message("1. e4 ⨀ *", {}), HasSubstr("$23"));
}

TEST(Scoresheet, ANumberMayEndWithAParenthesis) {
  EXPECT_EQ(verdict("1) e4 e5 (1... c5) 2.) Nf3 *"), "3/0 *; number-parenthesis@1:2; number-parenthesis@1:22");
}

TEST(Scoresheet, AFaultReadsAlikeWhereNumbersEndWithParentheses) {
  const auto faults = [](const std::string& pgn) {
    const Text text(pgn);
    std::vector<std::pair<Code, std::ptrdiff_t>> found;
    for (const Diagnostic& each : parse(text, {.legal = true}).diagnostics) {
      if (each.code != Code::number_parenthesis) found.emplace_back(each.code, each.span.begin - text.begin());
    }
    return found;
  };
  for (const std::string rest : {"2. ed Qxd5 3. Nc3 *", "2. ed Qxd5 3. resigns", "2. exd5 good Qxd5 3. Nc3 *",
                                 "2. exd5 Qxd9 3. Nc3 *", "9. exd5 Qxd5 3. Nc3 *", "d5 2. exd5 Qxd5 3. Nc3 Qa5 *",
                                 "exd5 Qxd5 3. Nc3 *", "2. exd5 a good move) Qxd5 3. Nc3 *"}) {
    const std::string dotted = "1. e4 d5 " + rest;
    std::string with_parentheses = dotted;
    std::replace(with_parentheses.begin(), with_parentheses.end(), '.', ')');
    EXPECT_THAT(faults(dotted), testing::Not(testing::IsEmpty())) << dotted;
    EXPECT_EQ(faults(with_parentheses), faults(dotted)) << with_parentheses;
  }
}

TEST(Scoresheet, ATitleMayStartLikeANumberedMove) {
  EXPECT_EQ(verdict("1) e4 openings\n\n[Event \"x\"]\n\n1. e4 *"), "1/0 *; stray-text@1:1");
}

TEST(Scoresheet, ClosingWordsGiveTheResult) {
  EXPECT_EQ(on_board("1. e4 e5 2. Qh5 resigns"), "3/0 1-0; closing-words@1:17");
  EXPECT_EQ(on_board("1. e4 e5 2. Resigns.\n\n1. d4 White resigns"),
            "2/0 0-1, 1/0 0-1; closing-words@1:13; closing-words@3:7");
  EXPECT_EQ(on_board("1. f3 e5 2. g4 Qh4# mate"), "4/0 0-1; closing-words@1:21");
  EXPECT_EQ(on_board("1. e4 e5 draw agreed 1/2-1/2"), "2/0 1/2-1/2; closing-words@1:10");
  EXPECT_EQ(on_board("[Result \"0-1\"]\n1. e4 resigns"), "1/0 none; closing-words@2:7; missing-result@2:14");
  EXPECT_EQ(on_board("1. e4 e5 2. Qh5 mate"), "3/0 none; unexpected-text@1:17");
  EXPECT_EQ(on_board("1. e4 resigns e5 *"), "2/0 *; unexpected-text@1:7");
}

TEST(PieceLanguages, EachGameIsReadInItsOwn) {
  ParseOptions options{.legal = true};
  options.reading.choose_pieces("auto");
  // R is a rook, a king or a knight.
  const Text text(
      "1. a4 e5 2. Ra3 *\n1. e4 e5 2. Re2 *\n1. Rf3 *\n1. e4 e5 2. Cf3 Cc6 3. Fb5 *\n1. Pf3 d5 2. Pe5 *\n1. Sf3 Sc6 "
      "*\n1. Nf3 *");
  const Batch batch = parse(text, options);
  std::string codes;
  for (const Game& game : batch.games) codes.append(game.language->code) += ' ';
  EXPECT_EQ(codes, "en es fi fr nl de en ");
  EXPECT_TRUE(batch.diagnostics.empty());
}

TEST(PieceLanguages, EnglishLettersUnderAnotherLanguageAreOneErrorThatNamesTheOption) {
  const ParseOptions spanish{.reading = {.language = find_language("es")}};
  constexpr std::string_view english_game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *";
  EXPECT_EQ(verdict(english_game, spanish), "8/0 *; foreign-pieces@1:13");
  EXPECT_THAT(first_message(english_game, spanish), HasSubstr("pieces=es"));
  EXPECT_THAT(first_message("1. Nf3 *", spanish), HasSubstr("pieces=es"));
}

}  // namespace
}  // namespace pgncheck::test
