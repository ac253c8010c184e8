#include "parser/recovery/between_games.h"

#include "diagnostics/messages.h"
#include "lexer/tag_lines.h"
#include "parser/checks/game_checks.h"

namespace pgncheck {
namespace {

constexpr TokenSet opens_comment = {TokenKind::open_brace, TokenKind::open_paren, TokenKind::semicolon};

bool has_line_break(const char* from, const char* to) { return std::any_of(from, to, is_line_break); }

bool is_move_like(const Token& token) {
  return token.is(TokenKind::move) || (token.is(TokenKind::word) && resembles_move(token.text()));
}

bool is_first_move(Scanner ahead) {
  if (!ahead.token().is(TokenKind::number) || ahead.token().ply != Ply{}) return false;
  const bool has_dot = ahead.token().dots > 0;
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
  const Text& text = ahead.text();
  if (is_first_move(ahead)) return true;
  if (!token.is({TokenKind::number, TokenKind::move, TokenKind::result, TokenKind::word, TokenKind::nag})) return false;
  const Token first = token;
  int moves = 0;
  int numbers = 0;
  int words = 0;
  for (int count = 0; count < 12 && !token.is(opens_comment) && !token.is({TokenKind::end, TokenKind::open_tag});
       ++count) {
    if (token.is(TokenKind::result)) {
      const bool is_ornament = token.text() == "*" && *text.skip_spaces(token.span.end) == '*';
      if (count == 0 && !is_ornament) {
        ahead.next();
        return !token.is(TokenKind::word) || has_line_break(first.span.end, token.span.begin);
      }
      return moves > words;
    }
    if (count > 0 && moves == 0 && !first.is(TokenKind::nag) && is_first_move(ahead)) return false;
    moves += token.is(TokenKind::move) || (numbers + moves > 0 && is_move_like(token)) ? 1 : 0;
    numbers += token.is(TokenKind::number) && token.dots > 0 ? 1 : 0;
    words += token.is(TokenKind::word) && !is_move_like(token) ? 1 : 0;
    const char* const previous_end = token.span.end;
    ahead.next();
    text.reached(token.span.end);
    if (words > 0 && has_line_break(previous_end, token.span.begin)) break;
  }
  return moves > 0 && moves + numbers > 2 * words && (moves + numbers > 1 || token.is(opens_comment));
}

// Stray text runs to the end of its line, unless a comment, a tag or a whole game starts on that line.
const char* stray_text_end(Scanner ahead) {
  const Token& token = ahead.token();
  const Text& text = ahead.text();
  const char* end = nullptr;
  do {
    end = std::max(token.span.end, token.span.begin + 1);
    ahead.next_from(end);
    text.reached(token.span.end);
    if (token.is({TokenKind::end, TokenKind::open_brace, TokenKind::open_tag}) || has_line_break(end, token.span.begin))
      return end;
    if (!is_first_move(ahead)) continue;
    // In a title such as "Best by test: 1. e4", tags come next and no result does.
    Scanner rest = ahead;
    while (!rest.token().is({TokenKind::word, TokenKind::result, TokenKind::open_tag, TokenKind::end}) &&
           !rest.token().is(opens_comment))
      rest.next();
    text.reached(rest.token().span.end);
    if (rest.token().is(TokenKind::result) || rest.token().is(opens_comment)) return end;
    if (!has_line_break(end, rest.token().span.begin))
      ahead.put(TokenKind::word, {token.span.begin, Text::trim_blanks(end, rest.token().span.begin)});
  } while (true);
}

// Passing over a result would join two games.
bool holds_result(Scanner ahead) {
  const char* const end = stray_text_end(ahead);
  const Token& token = ahead.token();
  while (token.span.begin < end && !token.is(TokenKind::result))
    ahead.next_from(std::max(token.span.end, token.span.begin + 1));
  return token.span.begin < end;
}

bool game_follows(Context& context) {
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  while (!token.is({TokenKind::end, TokenKind::open_tag}) && !starts_moves(ahead)) {
    const char* const at = token.span.begin;
    ahead.next_from(token.is(TokenKind::semicolon) ? context.text.line_end(at)
                    : token.is(opens_comment)      ? context.brackets.comment(at).end()
                    : is_white_space(token)        ? token.span.end
                                                   : stray_text_end(ahead));
  }
  context.text.reached(token.span.end);
  return !token.is(TokenKind::end);
}

}  // namespace

bool stands_among_tags(Context& context, std::uint32_t tags_so_far) {
  const Token& token = context.token();
  const Text& text = context.text;
  if (token.is(TokenKind::end)) return false;
  if (tags_so_far == 0) return token.is(opens_comment) || is_white_space(token) || !starts_moves(context.scanner);
  if (token.is({TokenKind::move, TokenKind::result}) || (token.is(TokenKind::number) && token.dots > 0)) return false;
  if (token.span.begin < context.game.tags_resume || is_white_space(token)) return true;
  const bool is_comment = token.is({TokenKind::open_brace, TokenKind::semicolon});
  if (!is_comment && (starts_moves(context.scanner) || holds_result(context.scanner))) return false;
  const char* const next =
      is_comment ? skip_plain_comments(text, token.span.begin) : text.skip_blanks(stray_text_end(context.scanner));
  const bool is_on_tag_line = !is_comment && !text.is_first_on_line(token.span.begin) && token.is(TokenKind::word) &&
                              text.line_breaks_before(next) > 0;
  if (!is_on_tag_line && !starts_tag(text, next)) return false;
  context.game.tags_resume = next;
  return true;
}

const char* pass_stray_text(Context& context) {
  const Span stray{context.token().span.begin, stray_text_end(context.scanner)};
  std::vector<Diagnostic>& reported = context.reporter.list();
  const bool goes_on = reported.size() > context.game.first_diagnostic && reported.back().code == Code::stray_text &&
                       reported.back().span.end == context.after_previous().begin;
  const char* const begin = goes_on ? reported.back().span.begin : stray.begin;
  if (const std::size_t brace = stray.text().find('}'); brace != std::string_view::npos) {
    if (goes_on) reported.pop_back();
    context.reporter.report(Code::unopened_comment, Span::at(begin), msg::unopened_comment('{'))
        .note({stray.begin + brace, stray.begin + brace + 1}, msg::nothing_else_to_close('}'))
        .fix(Span::at(begin), "{", Certainty::likely);
  } else if (goes_on) {
    reported.back().span.end = stray.end;
    reported.back().fixes.back().span = Span::at(stray.end);
  } else {
    const bool is_among_tags = stray.begin < context.game.tags_resume;
    context.reporter
        .report(Code::stray_text, stray, is_among_tags ? msg::text_among_tags(stray) : msg::text_outside_games(stray))
        .fix(Span::at(stray.begin), "{", Certainty::likely)
        .fix(Span::at(stray.end), "}", Certainty::likely)
        .outside_game = !is_among_tags;
  }
  return stray.end;
}

bool require_game(Context& context, Stretch stretch) {
  begin_game(context);
  if (game_follows(context)) return true;
  if (!is_settled(context, stretch)) return false;
  const Token& first = context.token();
  context.reporter.set_muted(stretch.is_cut_short);
  if (first.is(TokenKind::end)) {
    context.reporter.report(Code::empty_file, Span::at(stretch.begin), msg::empty_file()).outside_game = true;
  } else {
    context.reporter.report(Code::no_game, first.span, msg::no_game()).outside_game = true;
  }
  context.batch.end = context.text.end();
  return false;
}

Afterword::Afterword(Context& context, const Result& result) : context_(context), on_result_line_(result.span.end) {
  const Token& token = context.token();
  // The game's own reading ends with it, and so does an end that recovery supplied.
  if (token.is(TokenKind::end) || context.scanner.reading() != context.options.reading) {
    context.scanner.set_reading(context.options.reading);
    context.scanner.next_from(token.span.begin);
  }
  context.brackets.look_from(token.span.begin);
}

bool Afterword::belongs() {
  const Token& token = context_.token();
  const bool is_aside = token.is(opens_comment) || is_white_space(token) || !starts_moves(context_.scanner);
  if (on_result_line_ != nullptr)
    on_result_line_ = has_line_break(on_result_line_, token.span.begin) ? nullptr : token.span.begin;
  if (!is_aside) return false;
  if (on_result_line_ != nullptr) return true;
  if (!is_last_game_) is_last_game_ = !game_follows(context_);
  return *is_last_game_;
}

}  // namespace pgncheck
