// Tells the comments and titles before, among and after games from their tags and moves.

#include "lexer/tags/tag_lines.h"
#include "parser/prediction.h"

namespace pgncheck {
namespace {

// Passing over a result would join two games.
bool holds_result(Scanner ahead) {
  const char* const end = title_line_end(ahead);
  while (ahead.token().span.begin < end && !ahead.token().is(TokenKind::result)) ahead.next();
  return ahead.token().span.begin < end;
}

}  // namespace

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
                              (text.line_breaks_before(next) > 0 || next == text.end());
  if (!is_on_tag_line && !starts_tag(text, next)) return false;
  tags_resume = next;
  return true;
}

bool AfterResult::has(const Context& context, const Scanner& scanner) {
  const char* const at = scanner.token().span.begin;
  if (on_result_line_ != nullptr) on_result_line_ = has_line_break(on_result_line_, at) ? nullptr : at;
  if (!is_aside(scanner)) return false;
  if (on_result_line_ != nullptr) return true;
  if (!is_last_game_) is_last_game_ = !game_follows(context, Broken::is_aside);
  return *is_last_game_;
}

}  // namespace pgncheck
