#include "parser/checks/numbering.h"

#include <utility>

#include "diagnostics/messages.h"
#include "lexer/spellings.h"
#include "parser/board.h"
#include "parser/recovery/lost_brackets.h"
#include "parser/recovery/walk.h"

namespace pgncheck {
namespace {

// In a variation every fault of numbering is the same warning, and ends its replay.
Diagnostic& report_numbering(Context& context, Line& line, Code code, Span span, Message message) {
  if (!line.is_variation()) return context.reporter.report(code, span, std::move(message));
  line.board = nullptr;
  if (is_never_closed(context, line)) return context.reporter.discarded();
  return context.reporter.report(Code::variation_number, span, std::move(message));
}

// What the lookahead says. A number without dots is for whoever is to move.
Ply written_ply(const Token& token, Ply expected) {
  return token.dots == 0 ? token.ply.with(expected.side()) : token.ply;
}

// Going on with other numbers than were counted means that moves may be missing.
Ply adopt(Ply written, Ply expected, Line& line) {
  if (written.side() != expected.side() || (line.is_variation() && written != expected)) line.board = nullptr;
  if (written != expected && line.board != nullptr) line.board->doubt();
  return written;
}

Message wrong_number_message(const Context& context, Ply expected, Ply written, const Line& line) {
  if (written.number() == Ply::largest_number) return msg::huge_number(expected.number(), context.token().span);
  const bool opens_variation = line.last_number == nullptr && line.is_variation();
  const bool needs_fen = line.last_number == nullptr && context.game.fen.empty() && !context.is_simple;
  if (expected.is_white() && written.is_white()) {
    const auto& words = opens_variation ? msg::variation_wrong_number
                        : needs_fen     ? msg::wrong_first_number
                                        : msg::wrong_number;
    return words(expected.number(), written.number());
  }
  const auto& words = opens_variation ? msg::variation_wrong_ply : needs_fen ? msg::wrong_first_ply : msg::wrong_ply;
  return words(expected.number(), expected.side(), written.number(), written.side());
}

// Black's lagging numbers are one fault in a game.
bool follows_habit(Context& context, Ply expected, Ply written, Line& line) {
  if (!black_number_lags(written, expected)) return false;
  const bool was_reported = context.game.reported_habit || (line.is_variation() && context.game.warned_of_habit);
  (line.is_variation() ? context.game.warned_of_habit : context.game.reported_habit) = true;
  if (was_reported && line.is_variation()) line.board = nullptr;
  return was_reported;
}

Ply wrong_number(Context& context, Ply expected, Ply written, Line& line) {
  if (follows_habit(context, expected, written, line)) return expected;
  const Token& token = context.token();
  Diagnostic& made = report_numbering(context, line, Code::move_number, token.span,
                                      wrong_number_message(context, expected, written, line));
  made.fix(token.span, expected.text(), Certainty::likely);
  if (line.last_number != nullptr) {
    const ReadNumber last = read_number(context.text, line.last_number);
    made.note({line.last_number, last.end}, msg::move_is_here(last.value));
  }

  const Outlook outlook = look_ahead(context, token.span.end, Until::nearby_white_number);
  const std::optional<Token> next = outlook.number ? outlook.number : look_ahead(context, token.span.end).number;
  const bool is_shift = !next || next->ply.number() == written.number() + (next->ply.is_white() ? 1 : 0);
  const bool has_other_side =
      is_shift && outlook.number && outlook.implied() != written && outlook.implied() == written.with(expected.side());
  if (is_shift) return adopt(has_other_side ? written.with(expected.side()) : written, expected, line);
  context.game.mistyped_number = written.number();
  return expected;
}

// At the start of a line it may be White's move after all, unless the next number rules that out: a variation may
// stand one move late, and a FEN may name the wrong side.
Ply one_dot_for_black(Context& context, Ply expected, Line& line) {
  const Span number = context.token().span;
  const bool is_certain = line.last_number != nullptr || look_ahead(context, number.end).implied() == expected;
  context.reporter.report(Code::black_number_dots, number, msg::one_dot_for_black(expected.number()))
      .fix(number, expected.text(), certain_if(is_certain));
  if (!is_certain && line.board != nullptr && line.is_variation()) line.board->doubt();
  return expected;
}

Ply black_dots_for_white(Context& context, Ply expected, Line& line) {
  const Span number = context.token().span;
  const Outlook outlook = look_ahead(context, number.end);
  if (outlook.number ? outlook.implied() == expected : outlook.moves > 1) {
    report_numbering(context, line, Code::number_side, number, msg::black_dots_for_white(number))
        .fix(number, expected.text(), Certainty::likely);
    return expected;
  }
  if (line.is_variation() && line.last_number == nullptr) return wrong_number(context, expected, expected.next(), line);
  report_numbering(context, line, Code::missing_move, number, msg::missing_move(expected.number(), Side::white));
  return adopt(expected.next(), expected, line);
}

Ply missing_number(Context& context, Ply expected, Line& line) {
  const Span move = context.token().span;
  const Outlook outlook = look_ahead(context, move.begin, Until::any_number);
  const bool is_consistent = outlook.implied() == expected;
  context.game.quiet_until = outlook.end - (is_consistent ? 1 : 0);
  if (line.last_number == nullptr && !outlook.number) {
    context.reporter.report(Code::no_move_numbers, move, msg::no_move_numbers())
        .fix(Span::at(move.begin), expected.text() + " ", Certainty::likely);
  } else if (outlook.number && outlook.number->ply == expected && line.last_number != nullptr) {
    context.reporter.report(Code::extra_move, move, msg::third_move(move, expected.number() - 1))
        .note(outlook.number->span, msg::move_starts_here(expected.number()));
    line.board = nullptr;
  } else if (!(context.game.numbering_is_open && line.last_number == nullptr)) {
    context.reporter.report(Code::missing_number, move, msg::missing_number(expected.number()))
        .fix(Span::at(move.begin), expected.text() + " ", Certainty::likely);
    if (!is_consistent && outlook.number && line.board != nullptr) line.board->doubt();
  }
  return expected;
}

// White's notes and Black's now stand together. Black's begin where white space is doubled, or at the latest at a
// variation on Black's move, whose warning is taken back.
Span place_of_missing_reply(Context& context, const Line& line) {
  const char* end = context.after_previous().begin;
  if (line.last_number == nullptr) return Span::at(end);
  std::vector<Diagnostic>& reported = context.reporter.list();
  while (reported.size() > context.game.first_diagnostic && reported.back().code == Code::variation_number &&
         reported.back().span.begin > line.last_number) {
    const std::string_view before = Span{line.last_number, reported.back().span.begin}.text();
    end = Text::trim_blanks(line.last_number, line.last_number + std::min(before.rfind('('), before.size()));
    reported.pop_back();
  }
  Walk walk(context, line.last_number);
  walk.next();
  walk.next();
  for (const char* at = walk.token().span.end; at < end; ++at) {
    const char* const next = context.text.skip_blanks(at);
    if (next - at > (*at == '\r' ? 2 : 1)) return Span::at(is_line_break(*at) ? next : at);
    const Parenthesis* const pair = *at == '(' ? context.brackets.survey().find(at) : nullptr;
    if (pair != nullptr && pair->close != nullptr) at = pair->close;
    if (*at == '{') at = context.brackets.comment(at).end() - 1;
  }
  return Span::at(end);
}

// Whether the first number, and the next, are those of the side that the FEN does not name.
bool contradicts_fen_side(Context& context, Ply expected) {
  const Token& token = context.token();
  if (!context.game.fen_gives_side || token.dots == 0 || token.ply.side() == expected.side()) return false;
  const Outlook outlook = look_ahead(context, token.span.end);
  return outlook.number ? outlook.implied() == token.ply
                        : expected.is_white() == (outlook.moves == 1) && outlook.moves > 0;
}

// A FEN tag and the first number.
std::optional<Ply> restart_after_fen(Context& context, Ply expected, Line& line) {
  const Token& token = context.token();
  if (line.is_variation() || line.last_number != nullptr || context.game.fen.empty()) return std::nullopt;
  // With Black to move, the first number may be that of White's reply.
  const bool follows_move = look_ahead(context, context.game.movetext).moves == 1;
  if (!follows_move && contradicts_fen_side(context, expected)) {
    context.reporter
        .report(expected.is_white() ? Code::missing_move : Code::number_side, token.span,
                msg::fen_names_other_side(expected.side(), token.ply.side()))
        .note(context.game.fen, msg::fen_is_here());
    line.board = nullptr;
    return token.ply;
  }
  if (context.game.numbering_is_open)
    return line.board != nullptr || !expected.is_white() ? token.ply.with(expected.side()) : token.ply;
  if (expected.number() == token.ply.number() || token.dots > (expected.is_white() ? 1 : 100)) return std::nullopt;
  if (token.ply.number() == 1 || (token.ply == Ply{2, Side::white} && follows_move)) {
    context.reporter.report(Code::fen_numbering, token.span, msg::numbers_restart(expected.number()))
        .fix(token.span, expected.text(), Certainty::likely);
    return token.ply.with(expected.side());
  }
  // A FEN that was made from a book's diagram says 1, and the moves keep the book's numbers.
  const std::optional<Ply> implied = look_ahead(context, token.span.end).implied();
  const bool is_own_numbering = expected.number() == (follows_move ? 2 : 1) && token.ply.number() > 1 &&
                                token.ply.number() < Ply::largest_number &&
                                (!implied || implied->number() == token.ply.number());
  if (!is_own_numbering) return std::nullopt;
  context.reporter.report(Code::fen_numbering, token.span,
                          msg::numbers_start_later(expected.number(), token.ply.number()));
  return token.ply.with(expected.side());
}

Ply settle_number(Context& context, Ply expected, Line& line) {
  const Token& token = context.token();
  const Ply written = written_ply(token, expected);
  if (written == expected) return expected;
  if (context.is_quiet()) return adopt(written, expected, line);
  if (const std::optional<Ply> restarted = restart_after_fen(context, expected, line)) return *restarted;
  if (written.number() != expected.number()) return wrong_number(context, expected, written, line);
  if (expected.is_white()) return black_dots_for_white(context, expected, line);
  const bool is_whites = line.is_variation() && look_ahead(context, token.span.end).implied() == written;
  return is_whites ? wrong_number(context, expected, written, line) : one_dot_for_black(context, expected, line);
}

}  // namespace

Ply settle_turn_number(Context& context, Ply expected, Line& line) {
  if (!context.token().is(TokenKind::number))
    return context.is_quiet() ? expected : missing_number(context, expected, line);
  context.game.settled_number = context.token().span.begin;
  return settle_number(context, expected, line);
}

bool numbers_reply(Context& context, Ply expected) {
  const Token& token = context.token();
  if (token.span.begin == context.game.settled_number || token.dots > 1) return true;
  if (context.is_quiet()) return token.dots == 0 && token.ply.number() == expected.number();
  const Outlook outlook = look_ahead(context, token.span.end);
  if (token.ply.number() == expected.number()) return outlook.implied() != token.ply;
  return outlook.implied() == expected && outlook.number->ply.is_white();
}

Ply settle_reply_number(Context& context, Ply expected, Line& line) {
  const Token& token = context.token();
  if (token.span.begin == context.game.settled_number) return expected;
  if (token.ply.number() == std::exchange(context.game.mistyped_number, 0) && token.dots > 1) return expected;
  if (token.ply.number() == expected.number())
    return token.dots == 1 ? one_dot_for_black(context, expected, line) : expected;
  const Ply written = token.ply.with(Side::black);
  return (context.is_quiet() ? adopt(written, expected, line) : wrong_number(context, expected, written, line))
      .with(Side::black);
}

void missing_reply(Context& context, Ply missing, Line& line) {
  const Token& token = context.token();
  line.board = nullptr;
  if (context.is_quiet()) return;
  context.game.quiet_until = token.span.begin;
  const bool is_repeated = token.is(TokenKind::number) && token.ply.number() == missing.number();
  if (is_repeated) {
    report_numbering(context, line, Code::move_number, token.span, msg::repeated_turn(missing.number()));
    return;
  }
  const Span place = place_of_missing_reply(context, line);
  report_numbering(context, line, Code::missing_move, place, msg::missing_move(missing.number(), Side::black))
      .note(token.span, msg::next_turn_starts_here());
}

Span missing_move(Context& context, Ply missing, Line& line) {
  const Token& token = context.token();
  if (token.is(TokenKind::garbled_move)) {
    line.board = nullptr;
    return token.span;
  }
  const Span place = context.after_previous();
  if (!context.is_quiet() && !context.is_excused()) {
    report_numbering(context, line, Code::missing_move, place, msg::missing_move(missing.number(), missing.side()));
  }
  line.board = nullptr;
  context.game.quiet_until = std::max(context.game.quiet_until, token.span.begin);
  context.game.excused_end = place.begin;
  return {};
}

}  // namespace pgncheck
