// A move or a result that is not there. The parser goes on without it.

#include "lexer/fences.h"
#include "lexer/spelling/spellings.h"
#include "parser/board.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

bool opens_variation_on(const Context& context, const char* at, Ply ply) {
  if (*at != '(') return false;
  Walk walk(context, at + 1);
  return walk.next() && walk.token().is(TokenKind::number) && walk.token().ply == ply;
}

// White's notes and Black's now stand together. Black's begin where white space is doubled, or at the latest at a
// variation on Black's move.
Span place_of_missing_reply(const Context& context, const Line& line, Ply missing) {
  const char* const end = context.after_previous().begin;
  if (line.last_number == nullptr) return Span::at(end);
  Walk walk(context, line.last_number);
  walk.next();
  walk.next();
  for (const char* at = walk.token().span.end; at < end; ++at) {
    const char* const next = context.text.skip_blanks(at);
    if (opens_variation_on(context, next, missing)) return Span::at(at);
    if (next - at > (*at == '\r' ? 2 : 1)) return Span::at(is_line_break(*at) ? next : at);
    const Parenthesis* const pair = *at == '(' ? context.brackets.table().find(at) : nullptr;
    if (pair != nullptr && pair->close != nullptr) at = pair->close;
    if (*at == '{') at = context.brackets.comment(at).end() - 1;
  }
  return Span::at(end);
}

// A result must not land in a ";" comment, or on the line of a tag.
std::string gap_before_result(const Context& context, const Line& line, const char* end) {
  const char* const line_end = context.text.skip_spaces(end);
  const std::string line_break = context.text.has(line_end, "\r\n") ? "\r\n" : *line_end == '\r' ? "\r" : "\n";
  if (end <= context.header.movetext) return line_break + line_break;
  const bool is_in_comment = line.last_line_comment != nullptr && context.text.line_end(line.last_line_comment) >= end;
  return is_in_comment ? line_break : " ";
}

Diagnostic missing_result_fault(const Context& context, const Line& line, std::uint32_t plies) {
  const Span end = context.after_previous();
  Diagnostic fault = diagnose(Code::missing_result, end,
                              end.begin > context.header.movetext ? msg::missing_result() : msg::only_tags());
  const Tag* const tag = context.header.result;
  const Outcome said = tag != nullptr ? read_result_value(context.text, tag->value).outcome : Outcome::missing;
  if (said != Outcome::missing) fault.note(tag->value, msg::result_tag_says(outcome_text(said)));
  // Studies end with "*" whatever is on the board.
  const Outcome shown = outcome_on(line.board);
  const Outcome meant = shown != Outcome::missing && said != Outcome::unfinished ? shown : said;
  const Tag* const count = find_tag(context.tags(), "PlyCount");
  const bool is_counted = count != nullptr && is_digit(*count->value.begin);
  const bool lacks_moves = is_counted ? read_number(context.text, count->value.begin).value > plies : plies == 0;
  if (is_counted && lacks_moves) fault.note(count->value, msg::ply_count_shows_loss());
  const bool may_go_on = shown == Outcome::missing || is_alphanumeric(end.begin[-1]);
  const bool breaks_off = Span{context.header.begin, end.begin}.text().ends_with(cut_short_line) ||
                          (may_go_on && !is_line_break(*context.text.skip_spaces(end.begin)));
  if (breaks_off && said != Outcome::missing && !lacks_moves) fault.note(end, msg::ends_in_mid_line());
  const std::string_view result = outcome_text(meant != Outcome::missing ? meant : Outcome::unfinished);
  const bool overturns_tag = said != Outcome::missing && said != meant;
  const Certainty certainty = certain_if(meant != Outcome::missing && !lacks_moves && !breaks_off && !overturns_tag);
  if (overturns_tag) fault.fix(tag->value, std::string(result), certainty);
  return clear_if(!lacks_moves && !overturns_tag && (!breaks_off || is_counted),
                  fault.fix(end, gap_before_result(context, line, end.begin).append(result), certainty));
}

// Old books end a game with the word, and print no result.
std::optional<Decision> result_of_mate(const Context& context, const Line& line) {
  const Span end = context.after_previous();
  const std::string_view movetext = Span{std::min(context.header.movetext, end.begin), end.begin}.text();
  if (!context.scanner.reading().descriptive || (!movetext.ends_with("mate") && !movetext.ends_with("mate.")))
    return std::nullopt;
  if (line.board == nullptr && context.faults.has_error())
    return Decision{.action = Action::omit, .reason = msg::omits_result_after_fault()};
  Token result = supplied(context, TokenKind::result);
  result.outcome = outcome_on(line.board);
  if (result.outcome == Outcome::missing || result.outcome == Outcome::draw) return std::nullopt;
  const std::string_view written = outcome_text(result.outcome);
  const Tag* const tag = context.header.result;
  if (tag != nullptr && tag->value.text() != written) return std::nullopt;
  return Decision{.action = Action::supply,
                  .token = result,
                  .reason = msg::supplies_said_result(written),
                  .fault = diagnose(Code::closing_words, end, msg::closing_words("mate"))
                               .fix(end, std::string(" ").append(written), Certainty::certain)};
}

}  // namespace

Decision missing_reply(const Context& context, const Line& line, Ply missing) {
  const Token& token = context.token();
  Decision decision{.action = Action::omit,
                    .reason = msg::omits_reply(missing.number(), token.span),
                    .consequences = {.numbers_until = token.span.begin},
                    .replay = Replay::stops,
                    .may_be_slip = true};
  if (context.faults.explains_number(token.span.begin)) return decision;
  if (token.is(TokenKind::number) && token.ply.number() == missing.number()) {
    decision.fault = diagnose(Code::move_number, token.span, msg::repeated_turn(missing.number()));
  } else {
    decision.fault = diagnose(Code::missing_move, place_of_missing_reply(context, line, missing),
                              msg::missing_move(missing.number(), Side::black))
                         .note(token.span, msg::next_turn_starts_here());
  }
  return as_numbering_fault(context, line, std::move(decision));
}

Decision missing_move(const Context& context, const Line& line, Ply missing) {
  const char* const at = context.token().span.begin;
  const Span place = context.after_previous();
  Decision decision{.action = Action::omit,
                    .reason = msg::omits_move(missing.number(), missing.side()),
                    .consequences = {.numbers_until = at, .game_end = place.begin},
                    .replay = Replay::stops,
                    .may_be_slip = true};
  if (context.faults.explains_number(at) || is_end_explained(context)) return decision;
  decision.fault = diagnose(Code::missing_move, place, msg::missing_move(missing.number(), missing.side()));
  return as_numbering_fault(context, line, std::move(decision));
}

Decision missing_result(const Context& context, const Line& line, std::uint32_t plies) {
  if (const Outcome said = context.faults.outcome_in_words(); said != Outcome::missing) {
    Token result = supplied(context, TokenKind::result);
    result.outcome = said;
    return {.action = Action::supply, .token = result, .reason = msg::supplies_said_result(outcome_text(said))};
  }
  if (std::optional<Decision> mate = result_of_mate(context, line)) return std::move(*mate);
  if (!context.options.needs_result) return {.action = Action::omit, .reason = msg::omits_result()};
  if (is_end_explained(context)) return {.action = Action::omit, .reason = msg::omits_result_after_fault()};
  return {.action = Action::omit, .reason = msg::omits_result(), .fault = missing_result_fault(context, line, plies)};
}

}  // namespace pgncheck::recovery
