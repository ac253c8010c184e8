#include "lexer/asides.h"

#include "lexer/spelling/descriptive.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

bool is_brace(char byte) { return byte == '{' || byte == '}'; }

// Of a comment whose bracket has no partner. An inner "{" may be text, as in "{a { b}".
const char* borrowed_closer(const Text& text, const char* open, Partners& partners) {
  const char* const inner = text.find(open + 1, [](char byte) { return is_brace(byte) || byte == '['; });
  return *open == '{' && *inner == '{' ? partners.of(inner) : nullptr;
}

bool is_move_like(const Token& token) {
  return token.is(TokenKind::move) || (token.is(TokenKind::word) && resembles_move(token.text()));
}

}  // namespace

bool is_first_move(Scanner ahead) {
  if (!ahead.token().is(TokenKind::number) || ahead.token().ply != Ply{}) return false;
  const bool has_dot = ahead.token().dots > 0;
  // "1) e4" may be a title, but "1) e4 d5 2)" is a game.
  if (*ahead.token().span.end == ')') {
    for (const TokenKind kind : {TokenKind::close_paren, TokenKind::move, TokenKind::move, TokenKind::number}) {
      ahead.next();
      if (!ahead.token().is(kind)) return false;
    }
    return *ahead.token().span.end == ')';
  }
  int repeats = 0;
  do {
    ahead.next_from(skip_plain_comments(ahead.text(), ahead.token().span.end));
  } while (ahead.token().flaw == Code::odd_space || (has_dot && ahead.token().text() == "1." && ++repeats < 2));
  return ahead.token().is(TokenKind::move) || is_described_in_any_language(ahead.text(), ahead.token().span.begin) ||
         (has_dot && (is_move_like(ahead.token()) || ahead.token().is({TokenKind::result, TokenKind::end})));
}

// Old books print no dot after a number.
bool numbers_described_move(const Scanner& scanner) {
  const Text& text = scanner.text();
  return scanner.token().is(TokenKind::number) &&
         is_described_in_any_language(text, text.skip_blanks(scanner.token().span.end));
}

bool starts_moves(Scanner ahead) {
  const Token& token = ahead.token();
  if (is_first_move(ahead) || numbers_described_move(ahead)) return true;
  if (!token.is({TokenKind::number, TokenKind::move, TokenKind::result, TokenKind::word, TokenKind::nag})) return false;
  const Token first = token;
  int moves = 0;
  int numbers = 0;
  int words = 0;
  for (int count = 0; count < 12 && !token.is(first_of_comment) && !token.is({TokenKind::end, TokenKind::open_tag});
       ++count) {
    if (token.is(TokenKind::result)) {
      const bool is_ornament = token.text() == "*" && *ahead.text().skip_spaces(token.span.end) == '*';
      if (count > 0 || is_ornament) return moves > words;
      ahead.next();
      return !token.is(TokenKind::word) || has_line_break(first.span.end, token.span.begin);
    }
    if (count > 0 && moves == 0 && !first.is(TokenKind::nag) && is_first_move(ahead)) return false;
    moves += token.is(TokenKind::move) || (numbers + moves > 0 && is_move_like(token)) ? 1 : 0;
    numbers += static_cast<int>(token.is(TokenKind::number) && token.dots > 0);
    words += token.is(TokenKind::word) && !is_move_like(token) ? 1 : 0;
    const char* const previous_end = token.span.end;
    ahead.next();
    if (words > 0 && has_line_break(previous_end, token.span.begin)) break;
  }
  return moves > 0 && moves + numbers > 2 * words && (moves + numbers > 1 || token.is(first_of_comment));
}

const char* title_line_end(Scanner ahead) {
  const Token& token = ahead.token();
  while (true) {
    const char* const end = token.span.end;
    ahead.next();
    if (token.is({TokenKind::end, TokenKind::open_brace, TokenKind::open_tag}) || has_line_break(end, token.span.begin))
      return end;
    if (!is_first_move(ahead)) continue;
    // In a title such as "Best by test: 1. e4", tags come next and no result does.
    Scanner rest = ahead;
    while (!rest.token().is({TokenKind::word, TokenKind::result, TokenKind::open_tag, TokenKind::end}) &&
           !rest.token().is(first_of_comment))
      rest.next();
    if (rest.token().is(TokenKind::result) || rest.token().is(first_of_comment)) return end;
    if (!has_line_break(end, rest.token().span.begin))
      ahead.put(TokenKind::word, {token.span.begin, Text::trim_blanks(end, rest.token().span.begin)});
  }
}

bool is_aside(const Scanner& scanner) {
  const Token& token = scanner.token();
  if (token.is({TokenKind::end, TokenKind::open_tag})) return false;
  return token.is(first_of_comment) || is_white_space(token) || *token.span.begin == '%' || !starts_moves(scanner);
}

void skip_aside(Scanner& scanner, Partners& partners) {
  const Token& token = scanner.token();
  const char* end = token.span.end;
  if (token.is(TokenKind::semicolon)) {
    end = scanner.text().line_end(end);
  } else if (token.is(first_of_comment)) {
    const char* close = partners.of(token.span.begin);
    if (close == nullptr) close = borrowed_closer(scanner.text(), token.span.begin, partners);
    if (close != nullptr) end = close + 1;
  } else if (!is_white_space(token)) {
    end = title_line_end(scanner);
  }
  scanner.next_from(end);
}

bool is_broken(const Scanner& aside, Partners& partners) {
  const Token& token = aside.token();
  const char* const at = token.span.begin;
  if (token.is(TokenKind::semicolon) || is_white_space(token)) return false;
  if (!token.is(first_of_comment)) return Span{at, title_line_end(aside)}.text().find('}') != std::string_view::npos;
  const char* const close = partners.of(at);
  if (close != nullptr) return std::count(at, close, '{') != std::count(at, close + 1, '}');
  return borrowed_closer(aside.text(), at, partners) == nullptr;
}

Scanner past_asides(Scanner scanner, Partners& partners, Broken broken) {
  while (is_aside(scanner) && (broken == Broken::is_aside || !is_broken(scanner, partners)))
    skip_aside(scanner, partners);
  return scanner;
}

}  // namespace pgncheck
