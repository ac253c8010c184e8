#include "lexer/scanner.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "diagnostics/catalogue.h"
#include "tests/support/core_games.h"
#include "tests/support/mutations.h"

namespace pgncheck {
namespace {

std::string described(const Token& token) {
  const std::string flaw = token.flaw == Code::none ? "" : fmt::format(" [{}]", entry(token.flaw).name);
  switch (token.kind) {
    case TokenKind::move: return spell(token.move) + flaw;
    case TokenKind::number: return token.ply.text() + flaw;
    case TokenKind::result: return std::string(outcome_text(token.outcome)) + flaw;
    case TokenKind::check: return token.check_sign + flaw;
    case TokenKind::word: return fmt::format("word({})", token.text());
    default: return std::string(token.text()) + flaw;
  }
}

std::string scanned(std::string_view movetext, const Reading& reading = {}) {
  const Text text(movetext);
  Scanner scanner(text, reading);
  std::vector<std::string> tokens;
  for (scanner.next_from(text.begin()); !scanner.token().is(TokenKind::end); scanner.next())
    tokens.push_back(described(scanner.token()));
  return fmt::format("{}", fmt::join(tokens, " "));
}

TEST(Scanner, ReadsEverySpellingOfAMove) {
  const std::pair<const char*, const char*> rows[] = {
      {"e4 Nbxd7 R1e2 Qh4xe1 xh1 8a1 Paxa1 e8=Q", "e4 Nbxd7 R1e2 Qh4xe1 xh1 8a1 axa1 e8=Q"},
      {"0-0", "O-O [castling-zeros]"},
      {"0-0-0+", "O-O-O [castling-zeros] +"},
      {"o-o", "O-O [castling-spelling]"},
      {"O–O—O", "O-O-O [castling-spelling]"},
      {"O\x96O", "O-O [castling-spelling]"},
      {"OO", "O-O [castling-spelling]"},
      {"0-O", "O-O [castling-spelling]"},
      {"О-О", "O-O [castling-spelling]"},
      {"e8Q", "e8=Q [promotion-spelling]"},
      {"e8(N)", "e8=N [promotion-spelling]"},
      {"dxe1/R+", "dxe1=R [promotion-spelling] +"},
      {"e8=q", "e8=Q [promotion-spelling]"},
      {"e7e8b", "e7e8=B [promotion-spelling]"},
      {"e8=♕", "e8=Q [promotion-spelling]"},
      {"e2-e4", "e2e4 [long-algebraic]"},
      {"Ng1–f3", "Ng1f3 [long-algebraic]"},
      {"e:d5", "exd5 [capture-spelling]"},
      {"Qd5:", "Qxd5 [capture-spelling]"},
      {"N×e4", "Nxe4 [capture-spelling]"},
      {"nf3", "Nf3 [letter-case]"},
      {"NF3", "Nf3 [letter-case]"},
      {"B4", "b4 [letter-case]"},
      {"bc4", "bc4"},
      {"♞f6", "Nf6 [figurine]"},
      {"♔xa1", "Kxa1 [figurine]"},
      {"♙e4", "e4 [figurine]"},
      {"-- Z0 0000", "-- -- --"},
      {"N@f3", "N@f3 [piece-drop]"},
      {"exd6e.p.+", "exd6 e.p. [en-passant-suffix] +"},
      {"exd6 ep", "exd6 ep [en-passant-suffix]"},
      {"Qh5++", "Qh5 + [check-spelling]"},
      {"Qh5!+", "Qh5 + [check-spelling]"},
      {"Qh5++-", "Qh5 + +- [evaluation-sign]"},
      {"e9 Nf Zf3 e8=K BXC3 Nf3x O-", "word(e9) word(Nf) word(Zf3) word(e8=K) word(BXC3) word(Nf3x) word(O-)"},
  };
  for (const auto& [written, read] : rows) EXPECT_EQ(scanned(written), read);
}

TEST(Scanner, ReadsNumbersAndResults) {
  const std::pair<const char*, const char*> rows[] = {
      {"1.e4 1...e5 2 . Nf3 2. .. Nc6 3 Bb5 3… a6", "1. e4 1... e5 2. Nf3 2... Nc6 3. Bb5 3... a6"},
      {"1.1e3 1234. e4 1.0-0", "1. 1e3 1234. e4 1. O-O [castling-zeros]"},
      {"0.35 2021.03.14 1-1", "word(0.35) word(2021.03.14) word(1-1)"},
      {"1-0 0-1. 1/2-1/2 ½-½ \xBD-\xBD *", "1-0 0-1 1/2-1/2 1/2-1/2 1/2-1/2 *"},
  };
  for (const auto& [written, read] : rows) EXPECT_EQ(scanned(written), read);
  for (const char* const draw : {"1/2", "½", "0.5-0.5", "0,5:0,5", "1/2 - 1/2", "½–½", "1/2-\n1/2"})
    EXPECT_EQ(scanned(draw), "1/2-1/2 [result-spelling]");
  for (const char* const win : {"1–0", "1 - 0", "1:0", "1-O", "1\2270"})  // the last has a Windows-1252 dash
    EXPECT_EQ(scanned(win), "1-0 [result-spelling]");
}

TEST(Scanner, ReadsOtherLanguages) {
  const std::pair<const char*, const char*> rows[] = {
      {"de", "Kg1 Dxd5 Te1 Lc4 Sf3 e8=D"}, {"es", "Rg1 Dxd5 Te1 Ac4 Cf3 e8=D"}, {"fr", "Rg1 Dxd5 Te1 Fc4 Cf3 e8=D"},
      {"it", "Rg1 Dxd5 Te1 Ac4 Cf3 e8=D"}, {"nl", "Kg1 Dxd5 Te1 Lc4 Pf3 e8=D"}, {"pt", "Rg1 Dxd5 Te1 Bc4 Cf3 e8=D"}};
  for (const auto& [code, moves] : rows)
    EXPECT_EQ(scanned(moves, {.language = find_language(code)}), "Kg1 Qxd5 Re1 Bc4 Nf3 e8=Q") << code;
  // An English game must not pass for a French one, where its rooks would be kings.
  EXPECT_EQ(scanned("Nf3", {.language = find_language("fr")}), "word(Nf3)");
}

// The table of heads leaves a word's fifth byte unchecked, so try every byte in every place.
TEST(Scanner, TheQuickPathsTakeNoDamagedMove) {
  for (const std::string_view move : {"e4", "Nf3", "exd5?", "Nbxd7", "R1e2+", "dxe8=Q", "O-O-O"}) {
    for (std::size_t place = 0; place <= move.size(); ++place) {
      for (int byte = 0; byte < 256; ++byte) {
        const std::string word = std::string(move).replace(place, 1, 1, static_cast<char>(byte));
        const Text text(word + " ");
        Scanner quick(text, {});
        Scanner careful(text, {});
        quick.next_from(text.begin());
        careful.next_carefully(text.begin());
        ASSERT_EQ(described(quick.token()), described(careful.token())) << word;
        ASSERT_EQ(quick.token().text(), careful.token().text()) << word;
      }
    }
  }
}

TEST(Scanner, TheQuickPathsGiveWhatTheCarefulOneGives) {
  std::mt19937 random(5);
  for (unsigned round = 0; round < 150; ++round) {
    const Text text(test::messy_text(random) + test::CoreGames(round).next().text);
    for (const char* at = text.begin(); at < text.end(); ++at) {
      Scanner quick(text, {});
      Scanner careful(text, {});
      quick.put(TokenKind::word, Span::at(at));
      careful.put(TokenKind::word, Span::at(at));
      quick.next_inline();
      careful.next_carefully(at);
      const std::string_view around = Span{at, std::min(at + 30, text.end())}.text();
      ASSERT_EQ(described(quick.token()), described(careful.token())) << around;
      ASSERT_EQ(quick.token().span.end - at, careful.token().span.end - at) << around;
    }
  }
}

}  // namespace
}  // namespace pgncheck
