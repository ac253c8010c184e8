#include "parser/recovery/comment_repair.h"

#include "diagnostics/messages.h"
#include "parser/recovery/walk.h"

namespace pgncheck {
namespace {

using Ending = CommentExtent::Ending;

char closer_of(const char* open) { return *open == '{' ? '}' : ')'; }

// Moves that another fault cut off from the rest: the number `next`, and several moves and numbers after it.
const char* fitting_moves(Context& context, Span within, Ply next) {
  constexpr int convincing = 6;
  within.begin = std::max(within.begin, within.end - std::min<std::size_t>(within.size(), 4096));
  if (within.text().find_first_of("{}()") != std::string_view::npos) return nullptr;
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  const char* start = nullptr;
  int length = 0;
  for (ahead.next_from(within.begin); token.span.begin < within.end && length < convincing;
       ahead.next_from(std::max(token.span.end, token.span.begin + 1))) {
    if (token.is(TokenKind::word)) start = nullptr;
    if (start == nullptr && token.is(TokenKind::number) && token.ply == next) start = token.span.begin;
    length = start == nullptr ? 0 : length + 1;
  }
  return length == convincing ? start : nullptr;
}

// The movetext at the end of an open comment may start with moves that the comment mentions. The game goes on at
// the first number that fits.
const char* where_game_resumes(Context& context, const char* open, const char* run, Ply next) {
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  const char* first_number = nullptr;
  const char* bare_move = nullptr;  // the last move, if it has no number of its own
  bool follows_number = false;
  int numbers = 0;
  for (ahead.next_from(run);
       token.is({TokenKind::number, TokenKind::move, TokenKind::check, TokenKind::annotation, TokenKind::nag});
       ahead.next()) {
    if (token.is(TokenKind::number)) {
      if (token.ply == next) return token.span.begin;
      if (token.ply == next.next() && bare_move != nullptr) return bare_move;
      if (numbers++ == 0) first_number = token.span.begin;
    }
    if (token.is({TokenKind::number, TokenKind::move}))
      bare_move = token.is(TokenKind::move) && !follows_number ? token.span.begin : nullptr;
    follows_number = token.is(TokenKind::number);
  }
  if (const char* const earlier = numbers > 0 ? fitting_moves(context, {open + 1, run}, next) : nullptr) return earlier;
  if (numbers > 1) return first_number;
  return bare_move != nullptr && !next.is_white() ? bare_move : token.span.begin;
}

Diagnostic& report_mismatch(Context& context, const char* open, const char* close) {
  return context.reporter.report(Code::mismatched_bracket, {close, close + 1}, msg::mismatched_comment(*open, *close))
      .note({open, open + 1}, msg::comment_opens_here())
      .fix({close, close + 1}, std::string(1, closer_of(open)), Certainty::likely);
}

void report_unclosed(Context& context, const char* open, const char* limit) {
  const Span end = Span::at(Text::trim_blanks(open + 1, limit));
  context.reporter.report(Code::unclosed_comment, {open, open + 1}, msg::unclosed_comment(closer_of(open)))
      .note(end, msg::seems_to_end_here())
      .fix(end, std::string(1, closer_of(open)), Certainty::likely);
}

void report_ending(Context& context, const char* open, CommentExtent extent) {
  if (extent.ending == Ending::at_first_brace) {
    const char* const inner = std::find(open + 1, extent.limit, '{');
    context.reporter.report(Code::brace_in_comment, {inner, inner + 1}, msg::brace_in_comment())
        .note({open, open + 1}, msg::stands_in_comment());
    return;
  }
  if (extent.ending == Ending::closed || open < context.game.faulty_comment_end) return;
  context.game.faulty_comment_end = extent.end();
  if (extent.ending == Ending::by_other_bracket) {
    report_mismatch(context, open, extent.limit);
  } else {
    report_unclosed(context, open, extent.limit);
    context.game.excused_end = extent.limit;
  }
}

Enclosure enclosure_of(const Context& context, const char* open, CommentExtent extent) {
  return {.limit = extent.limit,
          .closer = {extent.limit, extent.end()},
          .closer_kind = *open == '{' ? TokenKind::close_brace : TokenKind::close_paren,
          .braces_nest = extent.ending != Ending::at_first_brace,
          .parentheses_nest = *open == '(' || context.is_simple};
}

// One error is enough for one outermost comment.
bool is_first_fault_in_comment(Context& context, const char* limit) {
  if (context.token().span.begin <= context.game.faulty_comment_end) return false;
  context.game.faulty_comment_end = limit;
  return true;
}

}  // namespace

Enclosure enclose(Context& context, std::optional<Ply> next, Line& line) {
  const Token& token = context.token();
  const char* const open = token.span.begin;
  if (token.span.empty()) return context.game.supplied;
  if (token.is(TokenKind::semicolon)) {
    const char* const end = context.game.line_comment_end = context.text.line_end(open);
    return {.limit = end, .closer = Span::at(end), .closer_kind = TokenKind::line_end};
  }
  CommentExtent extent = context.brackets.comment(open);
  if (extent.ending == Ending::never) {
    if (next) extent.limit = where_game_resumes(context, open, extent.limit, *next);
    if (++context.game.unclosed_comments > deepest_nesting) {
      abandon_game(context);
      return {.limit = open, .closer = Span::at(open), .closer_kind = TokenKind::end};
    }
    if (next) trust_next_number(context, extent.limit);
    line.board = nullptr;
  }
  report_ending(context, open, extent);
  return enclosure_of(context, open, extent);
}

Enclosure enclose(Context& context, std::optional<Ply> /*next*/, const CommentScope& outer) {
  const char* const open = context.token().span.begin;
  // In the default dialect, parentheses stop being brackets inside these braces.
  if (*open == '{' && outer.text.parentheses_nest && !context.is_simple) {
    CommentExtent extent = context.brackets.comment(open);
    if (extent.end() > outer.text.limit) extent = {Ending::never, outer.text.limit};
    report_ending(context, open, extent);
    return enclosure_of(context, open, extent);
  }
  Enclosure inner = outer.text;
  inner.ends_at_limit = false;
  return inner;
}

bool close_faulty_comment(Context& context, Span open, const CommentScope& outer) {
  if (*open.begin == '{' && outer.text.parentheses_nest && !context.is_simple) return true;
  const char* const close = context.token().span.begin;
  const bool is_outer_end = close >= outer.text.limit;
  if (is_first_fault_in_comment(context, outer.text.limit)) {
    if (is_outer_end) {
      report_unclosed(context, open.begin, close);
    } else {
      report_mismatch(context, open.begin, close);
    }
  }
  return !is_outer_end;
}

bool report_stray_in_comment(Context& context) {
  const Token& token = context.token();
  if (token.is(TokenKind::end)) return false;
  if (is_first_fault_in_comment(context, token.span.end)) {
    context.reporter.report(Code::unopened_comment, token.span, msg::closes_no_comment(token.span));
  }
  return true;
}

void abandon_game(Context& context) {
  std::vector<Diagnostic>& reported = context.reporter.list();
  const auto is_symptom = [](const Diagnostic& each) {
    return each.code == Code::unclosed_comment || each.code == Code::unopened_variation;
  };
  reported.erase(std::remove_if(reported.begin() + static_cast<std::ptrdiff_t>(context.game.first_diagnostic),
                                reported.end(), is_symptom),
                 reported.end());
  context.reporter.report(Code::nesting_too_deep, context.token().span, msg::nesting_too_deep());
  context.reporter.set_muted(true);
  context.game.abandoned = true;
  context.scanner.put(TokenKind::end, Span::at(context.token().span.begin));
}

const char* end_of_abandoned_game(Context& context) {
  context.game.abandoned = false;
  return std::max(context.brackets.survey().end, context.token().span.begin + 1);
}

void check_core_comment(Context& context, bool is_allowed) {
  const Token& token = context.token();
  if (is_allowed || token.span.empty() || token.is(TokenKind::semicolon)) return;
  // A comment that follows an open one is probably inside it.
  if (context.after_previous().begin <= context.game.faulty_comment_end) return;
  context.reporter.report(Code::not_core, token.span, msg::core_comment());
}

}  // namespace pgncheck
