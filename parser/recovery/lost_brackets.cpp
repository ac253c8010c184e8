#include "parser/recovery/lost_brackets.h"

#include <utility>

#include "diagnostics/messages.h"
#include "lexer/flaws.h"
#include "parser/board.h"
#include "parser/recovery/walk.h"

namespace pgncheck {
namespace {

// Programs write "Nf3 {" or "Nf3 (" at the end of a line, and a space is left there when the bracket is lost.
const char* place_of_lost_opener(const Context& context, const char* before) {
  const char* const previous_end = Text::trim_blanks(context.game.begin, before);
  if (previous_end <= context.game.movetext) return before;
  const char* const after_space = context.text.skip_spaces(previous_end);
  const bool line_ends_open = after_space != previous_end || previous_end[-1] == '(';
  return is_line_break(*after_space) && line_ends_open ? after_space : before;
}

// A comment that is not a finished sentence, as in "{Better is} 12. Nc3", leads into the variation.
const char* start_of_unopened_variation(const Context& context) {
  const char* const movetext = context.game.movetext;
  const std::string_view before = Span{movetext, std::max(movetext, context.after_previous().begin)}.text();
  const std::size_t open = before.ends_with('}') ? before.rfind('{') : std::string_view::npos;
  if (open == std::string_view::npos) return context.token().span.begin;
  const char last = Text::trim_blanks(before.data() + open, &before.back())[-1];
  const bool follows_comment =
      Span{before.data(), Text::trim_blanks(before.data(), before.data() + open)}.text().ends_with('}');
  return follows_comment || is_letter(last) || last == ':' ? before.data() + open : context.token().span.begin;
}

void report_unopened(Context& context, Code code, const char* place, const char* close) {
  const char opener = *close == '}' ? '{' : '(';
  context.reporter
      .report(code, Span::at(place),
              code == Code::unopened_comment ? msg::unopened_comment(opener) : msg::unopened_variation())
      .note({close, close + 1}, msg::nothing_else_to_close(*close))
      .fix(Span::at(place), std::string(1, opener), Certainty::likely);
}

void supply_unopened_comment(Context& context, const char* close, Line& line) {
  report_unopened(context, Code::unopened_comment, place_of_lost_opener(context, context.token().span.begin), close);
  context.game.faulty_comment_end = close + 1;
  supply_comment(context, close, {close, close + 1});
  trust_next_number(context, close + 1);
  // The comment's first moves may have been played.
  if (line.board != nullptr) line.board->doubt();
}

const char* next_stray_paren(Context& context) {
  const std::vector<const char*>& strays = context.brackets.survey().stray_closes;
  const auto found =
      std::upper_bound(strays.begin(), strays.end(), std::max(context.token().span.begin, context.game.claimed_paren));
  return found == strays.end() ? nullptr : *found;
}

bool is_in_mismatched_pair(Context& context, const char* brace, const Line& line) {
  const Parenthesis* const pair = line.is_variation() ? context.brackets.survey().find(line.opener) : nullptr;
  return pair != nullptr && pair->close == brace;
}

// A variation of one move that lost its ")" takes the next moves, and the ")", of the one around it. Black's number
// straight after White's move gives it away.
const char* likeliest_unclosed(Context& context, const Line& line) {
  const Survey& survey = context.brackets.survey();
  const Parenthesis* const own = survey.find(line.opener);
  if (own == nullptr) return line.opener;
  const char* const here = context.token().span.begin;
  for (const Parenthesis* inner = own + 1;
       inner < survey.parentheses.data() + survey.parentheses.size() && inner->open < here; ++inner) {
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

void supply_comment(Context& context, const char* limit, Span closer) {
  const bool is_parenthesis = closer.text() == ")";
  context.game.supplied = {.limit = limit,
                           .closer = closer,
                           .closer_kind = is_parenthesis ? TokenKind::close_paren : TokenKind::close_brace,
                           .braces_nest = true};
  context.scanner.put(is_parenthesis ? TokenKind::open_paren : TokenKind::open_brace,
                      Span::at(context.token().span.begin));
}

bool supply_opening_brace(Context& context, Gap gap, Line& line) {
  const Token& token = context.token();
  const std::optional<StrayBrace> stray = context.brackets.matchers().stray_brace(token.span.begin);
  if (!stray || !stray->may_start_at(token, gap.next.number()) || is_in_mismatched_pair(context, stray->close, line))
    return false;
  // In a game without numbers every move of White's comes here.
  if (token.is(TokenKind::move) && !stray->number_after && line.last_number == nullptr) return false;
  supply_unopened_comment(context, stray->close, line);
  return true;
}

NoteKind supply_opening_bracket(Context& context, Gap gap, Line& line) {
  if (supply_opening_brace(context, gap, line)) return NoteKind::comment;
  const char* const stray = next_stray_paren(context);
  if (stray == nullptr) return NoteKind::none;
  const Token& token = context.token();
  const bool steps_back = token.is(TokenKind::number) && gap.follows_move() && token.ply == gap.anchor;
  if (!steps_back) {
    if (line.is_variation()) return NoteKind::none;
    const std::optional<Ply> after = look_ahead(context, stray + 1).implied();
    if (after ? *after - gap.next > 0 : token.is(TokenKind::move) && line.last_number == nullptr) return NoteKind::none;
  }
  context.game.claimed_paren = stray;
  if (token.is(TokenKind::word) || context.is_simple) {
    supply_unopened_comment(context, stray, line);
    return NoteKind::comment;
  }
  report_unopened(context, Code::unopened_variation,
                  place_of_lost_opener(context, start_of_unopened_variation(context)), stray);
  if (!steps_back) {
    trust_next_number(context, stray + 1);
    line.board = nullptr;
  }
  context.scanner.put(TokenKind::open_paren, Span::at(token.span.begin));
  return NoteKind::variation;
}

bool is_never_closed(Context& context, const Line& line) {
  const Parenthesis* const outermost =
      line.is_variation() ? context.brackets.survey().find(line.place.variation) : nullptr;
  return outermost != nullptr && outermost->close == nullptr && outermost->open < context.token().span.begin;
}

bool supply_lost_closing_paren(Context& context, Gap gap, Line& line) {
  if (!gap.follows_move() || !is_never_closed(context, line)) return false;
  const Token& token = context.token();
  const std::optional<Ply> here =
      token.is(TokenKind::number) ? token.ply : look_ahead(context, token.span.begin).implied();
  if (here != line.resumption || here == gap.next) return false;
  supply_closing_paren(context, line);
  return true;
}

void supply_closing_paren(Context& context, const Line& line) {
  const Span end = context.after_previous();
  if (!context.is_excused()) {
    const char* const open = likeliest_unclosed(context, line);
    Diagnostic& made = context.reporter.report(Code::unclosed_variation, {open, open + 1}, msg::unclosed_variation());
    if (open == line.opener) {
      made.note(end, context.token().is({TokenKind::number, TokenKind::move}) ? msg::seems_to_end_here()
                                                                              : msg::game_ends_here());
      made.fix(end, ")", Certainty::likely);
    }
  }
  context.game.excused_end = end.begin;
  context.scanner.put(TokenKind::close_paren, Span::at(context.token().span.begin));
}

NoteKind repair_closing_bracket(Context& context, Line& line) {
  const Span close = context.token().span;
  if (is_in_mismatched_pair(context, close.begin, line)) {
    context.reporter.report(Code::mismatched_bracket, close, msg::mismatched_variation())
        .note({line.opener, line.opener + 1}, msg::variation_opens_here())
        .fix(close, ")", Certainty::likely);
    context.scanner.put(TokenKind::close_paren, close);
    return NoteKind::none;
  }
  if (*close.begin == ')' && line.last_number != nullptr && close.begin - line.last_number <= 3 &&
      std::all_of(line.last_number, close.begin, is_digit)) {
    if (!std::exchange(context.game.reported_number_paren, true)) {
      context.reporter.report(Code::unopened_variation, close, msg::number_ends_with_paren())
          .fix(close, ".", Certainty::likely);
    }
    context.scanner.put(TokenKind::word, close);
    return NoteKind::junk;
  }
  Span run = close;
  while (*run.end == *close.begin) ++run.end;
  const bool is_brace = *close.begin == '}';
  const Code code = is_brace || context.is_simple ? Code::unopened_comment : Code::unopened_variation;
  context.reporter
      .report(code, run,
              code == Code::unopened_comment ? msg::closes_no_comment(*close.begin) : msg::closes_no_variation())
      .fixes.push_back(removal(context.text, run, Certainty::likely));
  trust_next_number(context, run.end);
  if (line.board != nullptr) line.board->doubt();
  context.scanner.put(TokenKind::word, run);
  return NoteKind::junk;
}

}  // namespace pgncheck
