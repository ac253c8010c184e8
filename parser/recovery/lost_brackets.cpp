// A lost or mistyped bracket among the moves. The lookahead becomes the bracket that should have stood there.

#include "lexer/spelling/flaws.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

// Programs write "Nf3 {" or "Nf3 (" at the end of a line, and a space is left there when the bracket is lost.
const char* place_of_lost_opener(const Context& context, const char* before) {
  const char* const previous_end = Text::trim_blanks(context.header.begin, before);
  if (previous_end <= context.header.movetext) return before;
  const char* const after_space = context.text.skip_spaces(previous_end);
  const bool line_ends_open = after_space != previous_end || previous_end[-1] == '(';
  return is_line_break(*after_space) && line_ends_open ? after_space : before;
}

// The text of the comment just before the lookahead, if there is one.
std::optional<Span> comment_before(const Context& context) {
  constexpr std::size_t longest = 4096;  // keeps a flood of "}" linear
  const char* const movetext = context.header.movetext;
  std::string_view before = Span{movetext, std::max(movetext, context.after_previous().begin)}.text();
  before.remove_prefix(before.size() - std::min(before.size(), longest));
  const std::size_t open = before.ends_with('}') ? before.rfind('{') : std::string_view::npos;
  if (open == std::string_view::npos) return std::nullopt;
  return Span{&before[open] + 1, Text::trim_blanks(&before[open] + 1, &before.back())};
}

Diagnostic unopened(const Context& context, Code code, const char* start, const char* close) {
  const Span place = Span::at(place_of_lost_opener(context, start));
  const char opener = *close == '}' ? '{' : '(';
  return diagnose(code, place,
                  code == Code::unopened_comment ? msg::unopened_comment(opener) : msg::unopened_variation())
      .note(one_byte(close), msg::nothing_else_to_close(*close))
      .fix(place, std::string(1, opener), Certainty::likely);
}

// A comment that is not a finished sentence, as in "{Better is} 12. Nc3", leads into the variation. If it is long,
// names a move or starts in mid-sentence, it may as well belong to the move before.
Diagnostic unopened_variation(const Context& context, const char* close) {
  constexpr std::size_t longest_lead_in = 16;
  const std::optional<Span> comment = comment_before(context);
  const bool is_second = comment && Text::trim_blanks(context.header.movetext + 1, comment->begin - 1)[-1] == '}';
  const bool leads_in =
      is_second ||
      (comment && (is_letter(comment->end[-1]) || comment->end[-1] == ':' || comment->text().ends_with("...")));
  const bool is_clear = !leads_in || is_second ||
                        (comment->size() <= longest_lead_in && std::none_of(comment->begin, comment->end, is_digit) &&
                         is_upper(*context.text.skip_blanks(comment->begin)));
  return clear_if(is_clear, unopened(context, Code::unopened_variation,
                                     leads_in ? comment->begin - 1 : context.token().span.begin, close));
}

// The end of the comment before it may be written twice, and a result that ends its line may end a game.
Diagnostic unopened_comment(const Context& context, const char* close) {
  const Span text{context.token().span.begin, Text::trim_blanks(context.token().span.begin, close)};
  const std::optional<Span> earlier = comment_before(context);
  const bool may_be_end = context.at(TokenKind::result) && is_line_break(*context.token().span.end);
  return clear_if(may_be_whole_comment(text) && !may_be_end && !(earlier && earlier->text().ends_with(text.text())),
                  unopened(context, Code::unopened_comment, text.begin, close));
}

// The replay is in doubt, since the comment's first moves may have been played.
Decision open_comment(const Context& context, const char* close) {
  return as_comment(context, one_byte(close),
                    {.reason = msg::opens_comment(*close),
                     .fault = unopened_comment(context, close),
                     .consequences = {.numbers_until = up_to_next_number(context, close + 1),
                                      .comment_until = close + 1,
                                      .stray_paren = *close == ')' ? close : nullptr},
                     .replay = Replay::in_doubt});
}

// A variation of one move that lost its ")" takes the next moves, and the ")", of the one around it. Black's number
// straight after White's move gives it away.
const char* likeliest_unclosed(const Context& context, const Line& line) {
  const BracketTable& table = context.brackets.table();
  const Parenthesis* const own = table.find(line.opener);
  if (own == nullptr) return line.opener;
  const char* const here = context.token().span.begin;
  for (const Parenthesis* inner = own + 1; inner <= &table.parentheses.back() && inner->open < here; ++inner) {
    if (inner->close == nullptr || inner->close + 1 < context.after_previous().begin) continue;
    Walk walk(context, inner->open + 1);
    if (!walk.next() || !walk.token().ply.is_white() || !walk.next() || !walk.token().is(TokenKind::move)) continue;
    const char* const move_end = walk.token().span.end;
    if (!walk.next() || !walk.token().is(TokenKind::number) || walk.token().ply.is_white()) continue;
    if (Span{move_end, walk.token().span.begin}.text().find_first_of("({") == std::string_view::npos)
      return inner->open;
  }
  return line.opener;
}

}  // namespace

// The lookahead starts a comment that a stray "}" ends.
std::optional<Decision> lost_opening_brace(const Context& context, const Line& line, Gap gap) {
  const Token& token = context.token();
  const StrayBrace* const stray = context.brackets.table().stray_brace(token.span.begin);
  if (stray == nullptr || !stray->may_start_at(token, gap.next.number()) ||
      stray->close == context.brackets.closer_of_line(line))
    return std::nullopt;
  // In a game without numbers every move of White's comes here.
  if (token.is(TokenKind::move) && !stray->number_after && line.last_number == nullptr) return std::nullopt;
  return open_comment(context, stray->close);
}

// The same, or else it starts a variation or comment that a stray ")" ends.
std::optional<Decision> lost_opening_bracket(const Context& context, const Line& line, Gap gap) {
  if (std::optional<Decision> brace = lost_opening_brace(context, line, gap)) return brace;
  const Token& token = context.token();
  const std::vector<const char*>& strays = context.brackets.table().stray_parens;
  const auto found =
      std::upper_bound(strays.begin(), strays.end(), std::max(token.span.begin, context.faults.last_explained_paren()));
  if (found == strays.end()) return std::nullopt;
  const char* const stray = *found;
  const bool is_flood = strays.end() - found > std::ptrdiff_t{deepest_nesting};
  const bool steps_back = token.is(TokenKind::number) && gap.follows_move() && token.ply == gap.anchor;
  if (!steps_back) {
    if (line.is_variation()) return std::nullopt;
    const std::optional<Ply> after = next_number(context, stray + 1).implied();
    if (after ? *after - gap.next > 0 : token.is(TokenKind::move) && line.last_number == nullptr) return std::nullopt;
  }
  if (token.is(TokenKind::word) || context.is_simple) return open_comment(context, stray);
  if (is_flood) return give_up(context, token.span);
  return Decision{.action = Action::supply,
                  .token = supplied(context, TokenKind::open_paren),
                  .note = NoteKind::variation,
                  .reason = steps_back ? msg::opens_variation_at_step_back() : msg::opens_variation(),
                  .fault = unopened_variation(context, stray),
                  .consequences = {.numbers_until = steps_back ? nullptr : up_to_next_number(context, stray + 1),
                                   .stray_paren = stray},
                  .replay = steps_back ? Replay::goes_on : Replay::stops};
}

// The lookahead goes on with the line around a variation that is never closed.
std::optional<Decision> lost_closing_paren(const Context& context, const Line& line, Gap gap) {
  const Token& token = context.token();
  if (!gap.follows_move() || !context.brackets.is_never_closed(line, token.span.begin)) return std::nullopt;
  const std::optional<Ply> here =
      token.is(TokenKind::number) ? token.ply : next_number(context, token.span.begin).implied();
  if (here != line.resumption || here == gap.next) return std::nullopt;
  return close_variation(context, line, msg::closes_at_outer_move(token.span));
}

Decision close_variation(const Context& context, const Line& line, Message reason) {
  const Span end = context.after_previous();
  Decision decision{.action = Action::supply,
                    .token = supplied(context, TokenKind::close_paren),
                    .reason = std::move(reason),
                    .consequences = {.game_end = end.begin}};
  if (is_end_explained(context)) return decision;
  const char* const open = likeliest_unclosed(context, line);
  decision.fault = diagnose(Code::unclosed_variation, one_byte(open), msg::unclosed_variation());
  if (open != line.opener) return decision;
  const bool goes_on = context.at({TokenKind::number, TokenKind::move});
  decision.fault->note(end, goes_on ? msg::seems_to_end_here() : msg::game_ends_here())
      .fix(end, ")", Certainty::likely);
  decision.fault->first_repair_wins = goes_on;
  return decision;
}

// At a ")" in the main line, or a "}" anywhere.
Decision stray_bracket(const Context& context, const Line& line) {
  const Span close = context.token().span;
  if (close.begin == context.brackets.closer_of_line(line)) {
    return {.action = Action::reread,
            .token = Token{close, TokenKind::close_paren},
            .reason = msg::takes_for_closer('}', ')'),
            .fault = clear_if(true, diagnose(Code::mismatched_bracket, close, msg::mismatched_variation())
                                        .note(one_byte(line.opener), msg::variation_opens_here())
                                        .fix(close, ")", Certainty::likely))};
  }
  if (std::optional<Decision> dot = paren_after_number(context, line)) return std::move(*dot);
  Decision skip{.action = Action::skip, .token = Token{close}, .note = NoteKind::unexpected};
  const Span run{close.begin, context.text.find(close.end, [&](char byte) { return byte != *close.begin; })};
  skip.token->span = run;
  skip.reason = msg::drops_bracket(*close.begin);
  skip.fault = *close.begin == '}' || context.is_simple
                   ? diagnose(Code::unopened_comment, run, msg::closes_no_comment(*close.begin))
                   : diagnose(Code::unopened_variation, run, msg::closes_no_variation());
  skip.fault->fixes.push_back(removal(context.text, run, Certainty::likely));
  // A "}" that repeats no other is rather all that is left of a comment.
  const char* const previous_end = context.after_previous().begin;
  skip.fault->first_repair_wins =
      *close.begin == ')' || (previous_end > context.header.begin && previous_end[-1] == '}');
  skip.consequences.numbers_until = up_to_next_number(context, run.end);
  skip.replay = Replay::in_doubt;
  return skip;
}

}  // namespace pgncheck::recovery
