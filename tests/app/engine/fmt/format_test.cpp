#include "app/engine/fmt/format.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/app/cli/write/samples.h"

namespace pgncheck::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

// The movetext that one game gets.
std::string moves_of(std::string_view pgn, const FormatOptions& format = {}, const ParseOptions& options = {}) {
  const std::string text = formatted(pgn, options, format);
  EXPECT_EQ(formatted(text, {.legal = options.legal}, format), text);
  const std::size_t start = text.find("]\n\n");
  return start == std::string::npos ? "copied" : text.substr(start + 3, text.size() - start - 5);
}

TEST(Format, OrdersAndCompletesTheTags) {
  EXPECT_EQ(formatted("\xEF\xBB\xBF[Round \"2\"] [ White  \"Jörg \"K\" \\\\\" ]\r\n[Result \"½-½\"][Round \"1\"]\n"
                      "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 9\"][Annotator \"\"] 9...Kd7 1/2",
                      {}),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"2\"]\n[Round \"1\"]\n"
            "[White \"Jörg \\\"K\\\" \\\\\"]\n[Black \"?\"]\n[Result \"1/2-1/2\"]\n[Annotator \"\"]\n"
            "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 9\"]\n[SetUp \"1\"]\n\n9... Kd7 1/2-1/2\n\n");
}

TEST(Format, NumbersMovesAsTheStandardDoes) {
  EXPECT_EQ(moves_of("1.e4 1...e5 2 Nf3 {a} Nc6 3.Bb5 ( Bc4 Bc5 ) a6 4. {b} Ba4 *"),
            "1. e4 e5 2. Nf3 {a} 2... Nc6 3. Bb5 (3. Bc4 Bc5) 3... a6 {b} 4. Ba4 *");
  EXPECT_EQ(moves_of("1. e4 e5 2. (2. d4) Nf3 *"), "1. e4 e5 2. (2. d4) 2. Nf3 *");
}

TEST(Format, WritesSignsAsNags) {
  EXPECT_EQ(moves_of("1. e4! f5?? $4 2. Qh5!+ +- g6!!! 3. a3!?! *"),
            "1. e4 $1 f5 $4 $4 2. Qh5+ $1 $18 g6 $3 3. a3 $5 $1 *");
}

TEST(Format, PutsANagStraightAfterItsMove) {
  EXPECT_EQ(moves_of("$7 1. e4 {a} $1 ($142 1. d4) $14 e5 2. $2 f4 ($3) *"),
            "1. e4 $7 $1 $14 {a} (1. d4 $142) 1... e5 2. f4 $2 {$3} *");
}

TEST(Format, SpellsMovesWithoutChangingWhatCounts) {
  constexpr std::string_view pgn = "1. e2-e4 Pd5 2. e4:d5 Qd5 3. ♘bc3 Qe5 *";
  EXPECT_EQ(moves_of(pgn), "1. e4 d5 2. exd5 Qd5 3. Nc3 Qe5 *");
  EXPECT_EQ(moves_of(pgn, {}, {.legal = true}), "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ *");
  EXPECT_EQ(moves_of("1. e2e4 d7d5 2. e4d5 *", {}, {.legal = true}), "1. e4 d5 2. exd5 *");
}

TEST(Format, TranslatesPiecesAlsoInComments) {
  EXPECT_EQ(moves_of("1. Sf3 {Dame: 1. Dxd8+ e8=D [%x Dd1]} d5 (1... Sf6) *", {},
                     {.reading = {.language = find_language("de")}}),
            "1. Nf3 {Dame: 1. Qxd8+ e8=Q [%x Dd1]} 1... d5 (1... Nf6) *");
}

TEST(Format, WritesForTheReadingThatWillLast) {
  const Reading spanish{.language = find_language("es")};
  EXPECT_THAT(formatted("1.Cf3 {Dxd8} e5 2.Rd2 *", {.reading = spanish}, {.written_for = spanish}),
              EndsWith("\n1. Cf3 {Dxd8} 1... e5 2. Rd2 *\n\n"));
  EXPECT_THAT(formatted("1.Nf3 {Qxd8} e5 2.Ra2 *", {}, {.written_for = spanish}),
              EndsWith("\n1. Cf3 {Dxd8} 1... e5 2. Ta2 *\n\n"));
  const Reading simple{.dialect = Dialect::simple};
  EXPECT_THAT(formatted("1.e4! 1-0", {.reading = simple}, {.written_for = simple}), EndsWith("\n1. e4! 1-0\n\n"));
}

TEST(Format, PassesOnBytesOfUnknownEncoding) {
  // Windows-1251; and Big5, in which the second byte of a character may be a backslash or a brace.
  for (const std::string bytes : {"\xD5\xEE\xF0\xEE\xF8\xEE", "\xB3\\\xA5\\x", "\xA6{\xA6}"}) {
    const std::string text = formatted(fmt::format("[White \"{0}\"]\n\n1.e4 {{{0}}} *", bytes), {});
    EXPECT_THAT(text, HasSubstr("\n[White \"" + bytes + "\"]\n"));
    EXPECT_THAT(text, EndsWith("\n1. e4 {" + bytes + "} *\n\n"));
  }
}

TEST(Format, MakesEveryCommentOnePairOfBraces) {
  EXPECT_EQ(moves_of("1. e4 { a {b\n\nc} } (see {this} too) {} *"), "1. e4 {a (b c)} {see (this) too} {} *");
  EXPECT_EQ(moves_of("1. e4 ; a } b { c\n[%clk 0:01:00] *"), "1. e4 {a ) b ( c} {[%clk 0:01:00]} *");
  EXPECT_EQ(moves_of("1. e4 {a { b} e5 (1... c5 is sharp) *"), "1. e4 {a ( b} 1... e5 (1... c5 {is sharp}) *");
}

TEST(Format, MovesOuterCommentsAmongTheMoves) {
  EXPECT_EQ(moves_of("A title\n{a}\n[Event \"e\"]\n{b}\n[Site \"s\"]\n\n1. e4 * {c}\n{d}"),
            "{A title} {a} {b} 1. e4 {c} {d} *");
}

TEST(Format, KeepsEscapeLinesAndTitlesFromCounting) {
  const std::string text = formatted("The Nxf7 trap\n% Bxh7\n[Event \"e\"]\n\n1. e4\n%  Qxa1 }\ne5 *", {});
  EXPECT_THAT(text, StartsWith("% The Nxf7 trap\n% Bxh7\n[Event \"e\"]\n"));
  EXPECT_THAT(text, EndsWith("\n\n1. e4\n%  Qxa1 }\ne5 *\n\n"));
}

TEST(Format, DropsAWrittenFenceThatIsNoLongerNeeded) {
  EXPECT_EQ(formatted("1. d4 * {a}\n\n% [next game]\n\n1. e4 *", {}), formatted("1. d4 {a} *\n\n1. e4 *", {}));
  EXPECT_EQ(moves_of("1. e4 *\n\n% [next game]\n"), "1. e4 *");
}

TEST(Format, KeepsBracesThatWouldMakeACommandAsParentheses) {
  EXPECT_EQ(moves_of("1.e4 {[%emt {Nxd5} 1]} *"), "1. e4 {[%emt {Nxd5} 1]} *");
}

TEST(Format, FillsLinesByCharacters) {
  EXPECT_EQ(moves_of("1. e4 {éé éé éé} e5 (1... c5) *", {.width = 13}), "1. e4 {éé éé\néé} 1... e5\n(1... c5) *");
  const std::string word(90, 'w');
  EXPECT_EQ(moves_of("1. e4 {a " + word + " b} *"), "1. e4 {a\n" + word + "\nb} *");
  EXPECT_EQ(moves_of("1. e4 {a " + word + " b} *", {.width = 0}), "1. e4 {a " + word + " b} *");
}

TEST(Format, StartsNoLineWithAPercentSignOrABracket) {
  for (unsigned width = 1; width < 60; ++width) {
    const std::string moves =
        moves_of("1. e4 {up 5 % or [Event \"x\"] 1. e4 [%eval 0.1] [%clk 0:01:00] % %} *", {.width = width});
    EXPECT_THAT(moves, testing::Not(testing::AnyOf(HasSubstr("\n%"), HasSubstr("\n["), HasSubstr("\n [E"), "copied")));
  }
  EXPECT_EQ(moves_of("1. e4 {[%clk 0:01:00]} *", {.width = 18}), "1. e4\n{[%clk 0:01:00]} *");
}

TEST(Format, KeepsTheMovesAfterAnIndentedPercentSign) { EXPECT_EQ(moves_of(" % 1. e4 e5\n*"), "{%} 1. e4 e5 *"); }

TEST(Format, FormatsAGameThatSharesItsLineWithABrokenOne) {
  constexpr std::string_view pgn = "*1d4 d x{a }Q=zza3}) 0Nxd6 {not }Qxzza3}) 0an-- Lzzz(be8=;Qr6";
  EXPECT_EQ(counts_of(pgn).size(), 2U);
  EXPECT_THAT(formatted(pgn, {}), EndsWith("\n{1d4 d x} {a} *\n\n" + std::string(pgn.substr(pgn.find('Q')))));
  EXPECT_EQ(counts_of(formatted(pgn, {})), counts_of(pgn));
}

TEST(Format, GivesNoNumberToAMoveThatTheNextNumberDoesNotFollow) {
  EXPECT_EQ(moves_of("[FEN \"8 b\"] e5 22.d4 *"), "e5 22. d4 *");
}

TEST(Format, IndentsVariations) {
  EXPECT_EQ(
      moves_of("1. e4 (1. d4 d5 (1... f5 2. g3 Nf6 3. Bg2) 2. c4) (1. c4 (1. b3)) e5 *", {.width = 22, .indent = true}),
      "1. e4\n  (1. d4 d5\n    (1... f5 2. g3 Nf6\n    3. Bg2)\n  2. c4)\n  (1. c4\n    (1. b3))\n1... e5 *");
}

TEST(Format, StripsWhatIsAskedAndNothingElse) {
  constexpr std::string_view pgn = "1. e4! {[%clk 0:01:00]} e5 {a [%emt 0:00:01] [%eval 1]} (1... d5 $2 {b}) *";
  EXPECT_EQ(moves_of(pgn, {.strip_comments = true}), "1. e4 $1 e5 (1... d5 $2) *");
  EXPECT_EQ(moves_of(pgn, {.strip_clocks = true}), "1. e4 $1 e5 {a [%eval 1]} (1... d5 $2 {b}) *");
  EXPECT_EQ(moves_of(pgn, {.strip_variations = true, .strip_nags = true}),
            "1. e4 {[%clk 0:01:00]} 1... e5 {a [%emt 0:00:01] [%eval 1]} *");
}

TEST(Format, CopiesAGameWithErrorsAndKeepsItApart) {
  const std::string sound = formatted("1. d4 *", {});
  EXPECT_EQ(formatted("1.d4 * 1.e4  e5\r\n3.Nf3 {\xE9} * 1.d4 *", {}),
            sound + "1.e4  e5\r\n3.Nf3 {\xE9} * \r\n\r\n" + sound);
  EXPECT_EQ(formatted("no game\n", {}), "no game\n");
  EXPECT_EQ(formatted("1.e5 *", {.legal = true}), "1.e5 *");
}

TEST(Format, FormatsASoundGameBesideABrokenOne) {
  const std::string sound = "[White \"c\"]\n[Black \"d\"]\n\n1. e4 *\n";
  for (const std::string broken : {"[White \"a\"]\n[Black \"b\"]\n\n", "1. d4 {open\n\n"})
    EXPECT_EQ(formatted(broken + sound, {}), broken + formatted(sound, {}));
}

TEST(Format, KeepsWhatHasTwoReadingsAsItIsWritten) {
  for (const std::string moves :
       {"1. e4 e5 2. Nf3 Nc6 (2. Bc4 Nf6) 3. Bb5 *", "1. e4 e5 2. Nf3 (Bc4 Nf66 Qh5) 2... Nc6 *", "1. e4 (7. d4 d5) *",
        "1. e4 (1. d4 d5 2.) *", "1. e4 (1. NNxd4 d5) *", "1. e8= *", "1. Nf6++ 1-0", "1. e4 f5 2. Qh5+= *", "-:-"})
    EXPECT_EQ(moves_of(moves), moves);
  EXPECT_THAT(formatted("[White \"a\" Black \"b\"] *", {}), HasSubstr("[White \"a\" Black \"b\"]\n"));
  EXPECT_EQ(moves_of("1. Nxf3+ *", {}, {.legal = true}), "1. Nxf3+ *");
}

TEST(Format, LetsTheBoardSettleASign) {
  EXPECT_EQ(moves_of("1. f3+= e5 2. g4 Qh4++ 0-1"), "1. f3 $14 e5 2. g4 Qh4# 0-1");
  EXPECT_EQ(moves_of("1. e4 f5 2. Qh5+- *"), "1. e4 f5 2. Qh5+ $18 *");
  EXPECT_EQ(moves_of("1. gxh8+=N (1. e4 \\$14) +:-"), "1. gxh8=N+ (1. e4 $14) {forfeit} 1-0");
}

TEST(Format, WritesNoVariationWithoutAMove) {
  EXPECT_EQ(moves_of("1. e4 () e5 2. Nf3 (2.) ({a}) ((2. d4)) Nc6 *"), "1. e4 e5 2. Nf3 {2.} {a} (2. d4) 2... Nc6 *");
}

TEST(Format, KeepsGlyphsAndParagraphsWhenAsked) {
  EXPECT_EQ(moves_of("1. e4!? $14 f5 ‼ 2. Qh5!+ g6 $2 *", {.keep_glyphs = true}), "1. e4!? $14 f5!! 2. Qh5+! g6 $2 *");
  EXPECT_EQ(moves_of("1. e4!± e5 = 2. Nf3 TN d6 +/- *", {.keep_glyphs = true}), "1. e4! ± e5 = 2. Nf3 TN d6 +/- *");
  EXPECT_EQ(moves_of("1. e4 {a\nb\r\n \r\n\r\nc\n\n%d} *", {.keep_paragraphs = true}), "1. e4 {a b\n\nc\n\n %d} *");
}

TEST(Format, SpellsTheRequiredNamesAsTheStandardDoes) {
  EXPECT_EQ(formatted("[result \"*\"][WHITE \"a\"] *", {}), formatted("[Result \"*\"][White \"a\"] *", {}));
}

}  // namespace
}  // namespace pgncheck::test
