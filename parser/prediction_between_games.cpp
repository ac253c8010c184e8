// Tells the comments and titles before, among and after games from their tags and moves.

#include "lexer/tags/tag_lines.h"
#include "parser/prediction.h"

namespace pgncheck {
namespace {

bool has_line_break(const char* from, const char* to) { return std::any_of(from, to, is_line_break); }

bool is_move_like(const Token& token) {
  return token.is(TokenKind::move) || (token.is(TokenKind::word) && resembles_move(token.text()));
}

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
  return ahead.token().is(TokenKind::move) ||
         (has_dot && (is_move_like(ahead.token()) || ahead.token().is({TokenKind::result, TokenKind::end})));
}

// Tells the moves of a game without tags from a title, by the first few tokens of the line.
bool starts_moves(Scanner ahead) {
  const Token& token = ahead.token();
  if (is_first_move(ahead)) return true;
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
    numbers += token.is(TokenKind::number) && token.dots > 0 ? 1 : 0;
    words += token.is(TokenKind::word) && !is_move_like(token) ? 1 : 0;
    const char* const previous_end = token.span.end;
    ahead.next();
    if (words > 0 && has_line_break(previous_end, token.span.begin)) break;
  }
  return moves > 0 && moves + numbers > 2 * words && (moves + numbers > 1 || token.is(first_of_comment));
}

// A title's line runs to its end, unless a comment, a tag or a whole game starts on it.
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

// Passing over a result would join two games.
bool holds_result(Scanner ahead) {
  const char* const end = title_line_end(ahead);
  while (ahead.token().span.begin < end && !ahead.token().is(TokenKind::result)) ahead.next();
  return ahead.token().span.begin < end;
}

std::string_view name_of_tag_at(const Text& text, const char* open) {
  const char* const name = text.skip_blanks(open + 1);
  return Span{name, text.next(Mark::name_end, name)}.text();
}

bool is_aside(const Scanner& scanner) {
  return scanner.token().is(first_of_comment) || is_white_space(scanner.token()) || !starts_moves(scanner);
}

}  // namespace

bool game_follows(const Context& context, Scanner ahead) {
  const Token& token = ahead.token();
  while (!token.is({TokenKind::end, TokenKind::open_tag}) && !starts_moves(ahead)) {
    const char* const at = token.span.begin;
    const char* const end = token.is(TokenKind::semicolon) ? context.text.line_end(at)
                            : token.is(first_of_comment)   ? context.brackets.comment(at).end()
                            : is_white_space(token)        ? token.span.end
                                                           : title_line_end(ahead);
    assert(end > at);
    ahead.next_from(end);
  }
  return !token.is(TokenKind::end);
}

// A "}" ends it, since that shows a comment which lost its "{".
Title Asides::title(const Context& context) {
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  Span line{token.span.begin, title_line_end(ahead)};
  Title title{.text = line, .first_line = line, .is_among_tags = line.begin < tags_resume};
  while (line.text().find('}') == std::string_view::npos) {
    ahead.next_from(line.end);
    if (token.is({TokenKind::end, TokenKind::open_tag}) || token.is(first_of_comment) || is_white_space(token) ||
        !has(context, ahead))
      break;
    line = {token.span.begin, title_line_end(ahead)};
    title.text.end = line.end;
  }
  return title;
}

bool AmongTags::has(const Context& context, const Scanner& scanner) {
  const Token& token = scanner.token();
  const Text& text = context.text;
  if (context.header.last_tag == nullptr) return is_aside(scanner);
  if (token.is({TokenKind::move, TokenKind::result}) || (token.is(TokenKind::number) && token.dots > 0)) return false;
  if (token.span.begin < tags_resume || is_white_space(token)) return true;
  const bool is_comment = token.is({TokenKind::open_brace, TokenKind::semicolon});
  if (!is_comment && (starts_moves(scanner) || holds_result(scanner))) return false;
  const char* const next =
      is_comment ? skip_plain_comments(text, token.span.begin) : text.skip_blanks(title_line_end(scanner));
  const bool is_on_tag_line = !is_comment && !text.is_first_on_line(token.span.begin) && token.is(TokenKind::word) &&
                              text.line_breaks_before(next) > 0;
  if (!is_on_tag_line && !starts_tag(text, next)) return false;
  tags_resume = next;
  return true;
}

// Whether the tags that start at the lookahead open with Event again, or with `enough` names that this game has had.
// The export format has its own order, so there the names may stand anywhere.
bool AmongTags::repeats_tags(const Context& context, int enough) {
  const Text& text = context.text;
  const char* at = context.token().span.begin;
  if (context.is_simple || !text.is_first_on_line(at)) return false;
  const std::span<const Tag> first_tags = context.tags().first(std::min<std::size_t>(context.tags().size(), 32));
  if (is_same_name(name_of_tag_at(text, at), "Event") && find_tag(first_tags, "Event") != nullptr) enough = 1;
  for (int lines = starts_roster(text, at) ? 64 : enough; lines > 0 && starts_whole_tag(text, at); --lines) {
    if (find_tag(first_tags, name_of_tag_at(text, at)) != nullptr && --enough == 0) return true;
    at = text.skip_blanks(text.line_end(at));
  }
  return false;
}

bool AfterResult::has(const Context& context, const Scanner& scanner) {
  const char* const at = scanner.token().span.begin;
  if (on_result_line_ != nullptr) on_result_line_ = has_line_break(on_result_line_, at) ? nullptr : at;
  if (!is_aside(scanner)) return false;
  if (on_result_line_ != nullptr) return true;
  if (!is_last_game_) is_last_game_ = !game_follows(context, scanner);
  return *is_last_game_;
}

}  // namespace pgncheck
