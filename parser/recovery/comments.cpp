// A comment whose brackets are wrong. One error is enough for one outermost comment.

#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

using Kind = CommentEnd::Kind;

// Moves that another fault cut off from the rest: the number `next`, and several moves and numbers after it.
const char* fitting_moves(const Context& context, Span within, Ply next) {
  constexpr int convincing = 6;
  within.begin = std::max(within.begin, within.end - std::min<std::size_t>(within.size(), 4096));
  if (within.text().find_first_of("{}()") != std::string_view::npos) return nullptr;
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  const char* start = nullptr;
  int length = 0;
  for (ahead.next_from(within.begin); token.span.begin < within.end && length < convincing; ahead.next()) {
    if (token.is(TokenKind::word)) start = nullptr;
    if (start == nullptr && token.is(TokenKind::number) && token.ply == next) start = token.span.begin;
    length = start == nullptr ? 0 : length + 1;
  }
  return length == convincing ? start : nullptr;
}

// The movetext at the end of an open comment may start with moves that the comment mentions. The game goes on at
// the first number that fits.
const char* where_game_resumes(const Context& context, const char* open, const char* run, Ply next) {
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  const char* first_number = nullptr;
  const char* bare_move = nullptr;  // the last move, if it has no number of its own
  bool follows_number = false;
  std::int64_t first_step = 0;  // from `next`
  int numbers = 0;
  for (ahead.next_from(run);
       token.is({TokenKind::number, TokenKind::move, TokenKind::check, TokenKind::annotation, TokenKind::nag});
       ahead.next()) {
    if (token.is(TokenKind::number)) {
      if (token.ply == next) return token.span.begin;
      if (token.ply == next.next() && bare_move != nullptr) return bare_move;
      if (numbers++ == 0) std::tie(first_number, first_step) = std::pair(token.span.begin, token.ply - next);
    }
    if (token.is({TokenKind::number, TokenKind::move}))
      bare_move = token.is(TokenKind::move) && !follows_number ? token.span.begin : nullptr;
    follows_number = token.is(TokenKind::number);
  }
  if (const char* const earlier = numbers > 0 ? fitting_moves(context, {open + 1, run}, next) : nullptr) return earlier;
  // A single number that steps back is an alternative which the comment mentions, and one far ahead is a year.
  // Any other is rather mistyped.
  constexpr std::int64_t farthest_step = 1000;
  if (numbers > 1 || (first_step > 0 && first_step < farthest_step) || first_step < -2) return first_number;
  return bare_move != nullptr && !next.is_white() ? bare_move : token.span.begin;
}

Diagnostic mismatch(const char* open, const char* close) {
  return clear_if(may_be_whole_comment({open, close}),
                  diagnose(Code::mismatched_bracket, one_byte(close), msg::mismatched_comment(*open, *close))
                      .note(one_byte(open), msg::comment_opens_here())
                      .fix(one_byte(close), std::string(1, closer_of(*open)), Certainty::likely));
}

Diagnostic unclosed(const char* open, const char* limit) {
  const Span end = Span::at(Text::trim_blanks(open + 1, limit));
  return clear_if(may_be_whole_comment({open, limit}),
                  diagnose(Code::unclosed_comment, one_byte(open), msg::unclosed_comment(closer_of(*open)))
                      .note(end, msg::seems_to_end_here())
                      .fix(end, std::string(1, closer_of(*open)), Certainty::likely));
}

Message why_it_ends(const Context& context, const char* open, CommentEnd end) {
  if (end.kind == Kind::at_first_brace) return msg::ends_at_first_brace();
  if (end.kind == Kind::by_other_bracket) return msg::takes_for_closer(*end.limit, closer_of(*open));
  Scanner ahead = context.scanner;
  ahead.next_from(end.limit);
  return ahead.token().is({TokenKind::end, TokenKind::open_tag}) ? msg::ends_with_game()
                                                                 : msg::ends_before(ahead.token().span);
}

Decision end_comment(const Context& context, CommentEnd end) {
  const char* const open = context.token().span.begin;
  Decision decision{.action = Action::end_comment,
                    .comment = context.brackets.inside(open, end),
                    .reason = why_it_ends(context, open, end)};
  if (end.kind == Kind::at_first_brace) {
    decision.fault =
        diagnose(Code::brace_in_comment, one_byte(std::find(open + 1, end.limit, '{')), msg::brace_in_comment())
            .note(one_byte(open), msg::stands_in_comment());
  } else if (!context.faults.explains_bracket(open)) {
    decision.fault = end.kind == Kind::never ? unclosed(open, end.limit) : mismatch(open, end.limit);
    decision.consequences = {.game_end = end.kind == Kind::never ? end.limit : nullptr, .comment_until = end.end()};
  }
  return decision;
}

// For a closing bracket inside a comment, where the last fault may end just before it.
std::optional<Diagnostic> unless_explained(const Context& context, Diagnostic fault) {
  if (context.faults.explains_bracket(context.token().span.begin - 1)) return std::nullopt;
  return fault;
}

}  // namespace

Decision as_comment(const Context& context, Span closer, Decision decision) {
  const bool is_parenthesis = closer.text() == ")";
  decision.action = Action::supply;
  decision.token = supplied(context, is_parenthesis ? TokenKind::open_paren : TokenKind::open_brace);
  decision.comment = {.limit = closer.begin,
                      .closer = closer,
                      .closer_kind = is_parenthesis ? TokenKind::close_paren : TokenKind::close_brace,
                      .braces_nest = true};
  decision.note = NoteKind::comment;
  return decision;
}

Decision faulty_comment(const Context& context, const Line& line, std::optional<Ply> next) {
  if (line.place.depth == deepest_nesting) return too_deep(context, line);
  const char* const open = context.token().span.begin;
  CommentEnd end = context.brackets.comment(open);
  if (end.kind != Kind::never) return end_comment(context, end);
  // So many lost brackets are no slips, and are one error.
  if (const std::vector<const char*>& left_open = context.brackets.table().left_open;
      left_open.size() > deepest_nesting)
    return give_up(context, one_byte(left_open[deepest_nesting]));
  if (next) end.limit = where_game_resumes(context, open, end.limit, *next);
  Decision decision = end_comment(context, end);
  // A comment that takes the result with it was rather cut short.
  if (next && decision.fault && decision.reason.is(msg::ends_with_game)) decision.fault->first_repair_wins = false;
  if (next) decision.consequences.numbers_until = up_to_next_number(context, end.limit);
  decision.replay = Replay::stops;
  return decision;
}

Decision faulty_comment(const Context& context, const CommentScope& outer, std::optional<Ply> /*next*/) {
  if (outer.place.depth == deepest_nesting) return give_up(context, context.token().span);
  const CommentEnd end = context.brackets.comment(context.token().span.begin);
  return end_comment(context, end.end() > outer.text.limit ? CommentEnd{Kind::never, outer.text.limit} : end);
}

Decision wrong_closer(const Context& context, const CommentScope& scope, const char* open) {
  const char* const close = context.token().span.begin;
  const bool is_outer_end = close >= scope.text.limit;
  return {.action = is_outer_end ? Action::omit : Action::reread,
          .reason = is_outer_end ? msg::ends_with_outer_comment() : msg::takes_for_closer(*close, closer_of(*open)),
          .fault = unless_explained(context, is_outer_end ? unclosed(open, close) : mismatch(open, close)),
          .consequences = {.comment_until = scope.text.limit}};
}

Decision stray_closer(const Context& context, const CommentScope& /*scope*/) {
  const Span close = context.token().span;
  return {.action = Action::reread,
          .reason = msg::takes_bracket_for_text(close),
          .fault = unless_explained(context, diagnose(Code::unopened_comment, close, msg::closes_no_comment(close))),
          .consequences = {.comment_until = close.end}};
}

Decision stray_text(const Context& /*context*/, const Line& /*nowhere*/, Title title) {
  const Span begin = Span::at(title.text.begin);
  Decision decision{.action = Action::skip, .token = Token{title.text}, .reason = msg::drops_title(title.first_line)};
  if (const char* const brace = std::find(title.text.begin, title.text.end, '}'); brace != title.text.end) {
    decision.fault = diagnose(Code::unopened_comment, begin, msg::unopened_comment('{'))
                         .note(one_byte(brace), msg::nothing_else_to_close('}'))
                         .fix(begin, "{", Certainty::likely);
    decision.consequences.game_end = title.text.end;  // it may be all that remains of a game
    decision.fault->first_repair_wins = may_be_whole_comment({title.text.begin, brace});
    return decision;
  }
  const auto& words = title.is_among_tags ? msg::text_among_tags : msg::text_outside_games;
  decision.fault = diagnose(Code::stray_text, title.text, words(title.first_line))
                       .fix(begin, "{", Certainty::likely)
                       .fix(Span::at(title.text.end), "}", Certainty::likely);
  decision.fault->outside_game = !title.is_among_tags;
  return decision;
}

Decision give_up(const Context& context, Span bracket) {
  return {.action = Action::give_up,
          .token = supplied(context, TokenKind::end),
          .reason = msg::gives_up(),
          .fault = diagnose(Code::nesting_too_deep, bracket, msg::nesting_too_deep()),
          .consequences = {.everything = true}};
}

Decision too_deep(const Context& context, const Line& /*line*/) { return give_up(context, context.token().span); }

Decision rest_of_game(const Context& context, const Line& /*line*/) {
  const char* const at = context.token().span.begin;
  return {.action = Action::skip,
          .token = Token{{at, std::max(context.brackets.table().end, at + 1)}},
          .reason = msg::drops_rest_of_game()};
}

}  // namespace pgncheck::recovery
