#pragma once

// An aside is a comment or a title that stands outside the moves: before a game, among its tags or after its result.

#include "lexer/partners.h"
#include "lexer/scanner.h"

namespace pgncheck {

inline constexpr TokenSet first_of_comment = {TokenKind::open_brace, TokenKind::open_paren, TokenKind::semicolon};

// A "%" line or an unusual space.
inline bool is_white_space(const Token& token) {
  return token.is(TokenKind::escape_line) || token.flaw == Code::odd_space;
}

inline bool has_line_break(const char* from, const char* to) { return std::any_of(from, to, is_line_break); }

// Each of these asks about the text from the scanner's token on.
bool is_first_move(Scanner ahead);
// Tells the moves of a game without tags from a title, by the first few tokens of the line.
bool starts_moves(Scanner ahead);
// A title's line runs to its end, unless a comment, a tag or a whole game starts on it.
const char* title_line_end(Scanner ahead);
bool is_aside(const Scanner& scanner);

void skip_aside(Scanner& scanner, Partners& partners);

// Between games, an aside whose brackets do not pair up is what remains of a game, so that its fault stays its own.
enum class Broken : std::uint8_t { is_game, is_aside };
bool is_broken(const Scanner& aside, Partners& partners);

// Stops at a game or at the end.
Scanner past_asides(Scanner scanner, Partners& partners, Broken broken = Broken::is_game);

}  // namespace pgncheck
