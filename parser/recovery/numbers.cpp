// Which number to go on with. A mistyped number and a shift of all later ones are each one error; the next number
// tells them apart.

#include "lexer/spelling/spellings.h"
#include "parser/board.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

Decision keep(Ply expected, Message reason, std::optional<Diagnostic> fault = {}) {
  return {.action = Action::keep, .ply = expected, .reason = std::move(reason), .fault = std::move(fault)};
}

// Going on with other numbers than were counted means that moves may be missing.
Decision adopt(Ply written, Ply expected, const Line& line, Message reason, std::optional<Diagnostic> fault = {}) {
  if (written == expected) return keep(expected, msg::keeps_side(expected.side()), std::move(fault));
  return {.action = Action::adopt,
          .ply = written,
          .reason = std::move(reason),
          .fault = std::move(fault),
          .replay = written.side() != expected.side() || line.is_variation() ? Replay::stops : Replay::in_doubt,
          .may_be_slip = true};
}

bool opens_variation(const Line& line) { return line.is_variation() && line.last_number == nullptr; }

Message wrong_number_message(const Context& context, const Line& line, Ply expected, Ply written) {
  if (written.number() == Ply::largest_number) return msg::huge_number(expected.number(), context.token().span);
  const bool needs_fen = line.last_number == nullptr && context.header.fen.empty() && !context.is_simple;
  if (expected.is_white() && written.is_white()) {
    const auto& words = opens_variation(line) ? msg::variation_wrong_number
                        : needs_fen           ? msg::wrong_first_number
                                              : msg::wrong_number;
    return words(expected.number(), written.number());
  }
  const auto& words = opens_variation(line) ? msg::variation_wrong_ply
                      : needs_fen           ? msg::wrong_first_ply
                                            : msg::wrong_ply;
  return words(expected.number(), expected.side(), written.number(), written.side());
}

Decision slip_or_shift(const Context& context, const Line& line, Ply expected, Ply written) {
  const Span number = context.token().span;
  Diagnostic fault = diagnose(Code::move_number, number, wrong_number_message(context, line, expected, written))
                         .fix(number, expected.text(), Certainty::likely);
  if (line.last_number != nullptr) {
    const ReadNumber last = read_number(context.text, line.last_number);
    fault.note({line.last_number, last.end}, msg::move_is_here(last.value));
  }
  const NextNumber whites = next_number(context, number.end, Look::nearby_for_white);
  const std::optional<Token> next = whites.token ? whites.token : next_number(context, number.end).token;
  if (!next) return adopt(written, expected, line, msg::adopts_last(written.number()), std::move(fault));
  if (next->ply.number() != written.number() + (next->ply.is_white() ? 1 : 0)) {
    Decision slip = keep(expected, msg::keeps_before(expected.number(), next->span), std::move(fault));
    slip.consequences.mistyped = {expected.with(Side::black), written.number()};
    return slip;
  }
  const Ply other_side = written.with(expected.side());
  return adopt(whites.implied() == other_side ? other_side : written, expected, line,
               msg::adopts_before(written.number(), next->span), std::move(fault));
}

// Some programs give each move of Black's the number of the turn before. That is one error in a game, and before it
// one warning in its variations.
Decision wrong_number(const Context& context, const Line& line, Ply expected, Ply written) {
  const Habit habit = expected.is_white() || written != expected - 2 ? Habit::none
                      : line.is_variation()                          ? Habit::lagging_numbers_in_variations
                                                                     : Habit::lagging_numbers;
  const bool was_reported =
      habit != Habit::none && (context.faults.explains(habit) || context.faults.explains(Habit::lagging_numbers));
  Decision decision = was_reported ? keep(expected, msg::keeps_despite_lag(expected.number()))
                                   : slip_or_shift(context, line, expected, written);
  decision.consequences.habit = habit;
  return as_numbering_fault(context, line, std::move(decision));
}

bool can_play_next_move(const Context& context, const Line& line) {
  Walk walk(context, context.token().span.end);
  return line.board == nullptr || !walk.next() || !walk.token().is(TokenKind::move) ||
         line.board->position().resolve(pattern_of(walk.token().move));
}

bool repeats_last_move(const Context& context, const Line& line) {
  if (line.last_number == nullptr) return false;
  Walk last(context, line.last_number);
  Walk next(context, context.token().span.end);
  return last.next() && last.next() && next.next() && last.token().text() == next.token().text();
}

// At the start of a line it may be White's move after all, unless the next number rules that out: a variation may
// stand one move late, and a FEN may name the wrong side. Later on, a move may be written twice.
Decision one_dot_for_black(const Context& context, const Line& line, Ply expected) {
  const Span number = context.token().span;
  const bool is_confirmed = line.last_number != nullptr
                                ? read_number(context.text, line.last_number).value == expected.number()
                                : next_number(context, number.end).implied() == expected;
  const bool is_certain = is_confirmed && can_play_next_move(context, line) &&
                          (!repeats_last_move(context, line) || next_number(context, number.end).implied() == expected);
  Decision decision = keep(expected, msg::keeps_side(Side::black),
                           diagnose(Code::black_number_dots, number, msg::one_dot_for_black(expected.number()))
                               .fix(number, expected.text(), certain_if(is_certain)));
  if (!is_confirmed && line.is_variation()) decision.replay = Replay::in_doubt;
  return decision;
}

Decision black_dots_for_white(const Context& context, const Line& line, Ply expected) {
  const Span number = context.token().span;
  const NextNumber next = next_number(context, number.end);
  if (next.token ? next.implied() == expected : next.moves > 1) {
    return as_numbering_fault(context, line,
                              keep(expected, msg::keeps_side(Side::white),
                                   diagnose(Code::number_side, number, msg::black_dots_for_white(number))
                                       .fix(number, expected.text(), Certainty::likely)));
  }
  if (opens_variation(line)) return wrong_number(context, line, expected, expected.next());
  return as_numbering_fault(
      context, line,
      adopt(expected.next(), expected, line, msg::adopts_black(expected.number()),
            diagnose(Code::missing_move, number, msg::missing_move(expected.number(), Side::white))));
}

// Where a FEN does not number the first move, the first number that is written counts back to it.
bool gives_first_ply(const Context& context, const Line& line, const NextNumber& next, Ply expected) {
  const Header& header = context.header;
  return !header.fen.empty() && !header.fen_gives_ply && next.token->ply - Ply{} >= next.moves &&
         (next.implied()->side() == expected.side() || (!header.fen_gives_side && line.board == nullptr));
}

Decision missing_number(const Context& context, const Line& line, Ply expected) {
  const Span move = context.token().span;
  const NextNumber next = next_number(context, move.begin, Look::however_far);
  const bool is_consistent = next.implied() == expected;
  const bool is_first = line.last_number == nullptr;
  Decision decision = keep(expected, msg::keeps_counting());
  decision.consequences.numbers_until = next.end - (is_consistent ? 1 : 0);
  if (is_first && !next.token) {
    decision.fault = diagnose(Code::no_move_numbers, move, msg::no_move_numbers())
                         .fix(Span::at(move.begin), expected.text() + " ", Certainty::likely);
  } else if (next.token && next.token->ply == expected && !is_first) {
    decision.fault = diagnose(Code::extra_move, move, msg::third_move(move, expected.number() - 1))
                         .note(next.token->span, msg::move_starts_here(expected.number()));
    decision.replay = Replay::stops;
    decision.may_be_slip = true;
  } else if (is_first && gives_first_ply(context, line, next, expected)) {
    return {.action = Action::adopt,
            .ply = *next.implied(),
            .reason = msg::adopts_without_fen_number(next.implied()->number())};
  } else {
    decision.fault = diagnose(Code::missing_number, move, msg::missing_number(expected.number()))
                         .fix(Span::at(move.begin), expected.text() + " ", Certainty::likely);
    if (!is_consistent && next.token) decision.replay = Replay::in_doubt;
  }
  return decision;
}

// Whether the first number, and the next, are those of the side that the FEN does not name.
bool contradicts_fen_side(const Context& context, Ply expected) {
  const Token& token = context.token();
  if (!context.header.fen_gives_side || token.dots == 0 || token.ply.side() == expected.side()) return false;
  const NextNumber next = next_number(context, token.span.end);
  return next.token ? next.implied() == token.ply : expected.is_white() == (next.moves == 1) && next.moves > 0;
}

// The first number of a game with a FEN tag. No move is missing if that differs, so the replay goes on.
std::optional<Decision> first_number_after_fen(const Context& context, const Line& line, Ply expected) {
  const Token& token = context.token();
  const std::uint32_t number = token.ply.number();
  // With Black to move, the first number may be that of White's reply.
  const bool follows_move = next_number(context, context.header.movetext).moves == 1;
  Decision decision{
      .action = Action::adopt, .ply = token.ply.with(expected.side()), .reason = msg::adopts_over_fen(number)};
  if (!follows_move && contradicts_fen_side(context, expected)) {
    decision.ply = token.ply;
    decision.fault = diagnose(expected.is_white() ? Code::missing_move : Code::number_side, token.span,
                              msg::fen_names_other_side(expected.side(), token.ply.side()))
                         .note(context.header.fen, msg::fen_is_here());
    decision.replay = Replay::stops;
    return decision;
  }
  if (!context.header.fen_gives_ply) {
    if (line.board == nullptr && expected.is_white()) decision.ply = token.ply;
    decision.reason = msg::adopts_without_fen_number(number);
    return decision;
  }
  if (expected.number() == number || (expected.is_white() && token.dots > 1)) return std::nullopt;
  if (number == 1 || (token.ply == Ply{2, Side::white} && follows_move)) {
    decision.fault = diagnose(Code::fen_numbering, token.span, msg::numbers_restart(expected.number()))
                         .fix(token.span, expected.text(), Certainty::likely);
    return decision;
  }
  // A FEN that was made from a book's diagram says 1, and the moves keep the book's numbers. No book shows the
  // position after one turn, so there that turn is lost.
  const std::optional<Ply> implied = next_number(context, token.span.end).implied();
  if (expected.number() != (follows_move ? 2 : 1) || number <= expected.number() + 1 || number == Ply::largest_number ||
      (implied && implied->number() != number))
    return std::nullopt;
  decision.fault = diagnose(Code::fen_numbering, token.span, msg::numbers_start_later(expected.number(), number));
  return decision;
}

// Whether the variation is on a move of Black's that the line around it has lost. That line will report it.
bool replaces_missing_reply(const Context& context, const Line& line, Ply written) {
  constexpr int most_notes = 64;  // so that many variations in a row take linear time
  if (!opens_variation(line) || written != line.resumption || written.is_white()) return false;
  const char* const close = context.brackets.closer_of_line(line);
  if (close == nullptr) return false;
  Walk outer(context, close + 1);
  return outer.next(most_notes) && outer.token().is(TokenKind::number) && outer.token().ply == written.next();
}

}  // namespace

Decision as_numbering_fault(const Context& context, const Line& line, Decision decision) {
  if (!line.is_variation()) return decision;
  decision.replay = Replay::stops;
  decision.may_be_slip = false;
  if (decision.fault) decision.fault->code = Code::variation_number;
  if (context.brackets.is_never_closed(line, context.token().span.begin)) decision.fault.reset();
  return decision;
}

Decision turn_number(const Context& context, const Line& line, Ply expected) {
  const Token& token = context.token();
  const bool is_explained = context.faults.explains_number(token.span.begin);
  if (!token.is(TokenKind::number))
    return is_explained ? keep(expected, msg::keeps_counting()) : missing_number(context, line, expected);
  const Ply written = token.ply_for(expected);
  if (is_explained) return adopt(written, expected, line, msg::adopts_after_fault(written.number()));
  if (!line.is_variation() && line.last_number == nullptr && !context.header.fen.empty()) {
    if (std::optional<Decision> first = first_number_after_fen(context, line, expected)) return std::move(*first);
  }
  if (replaces_missing_reply(context, line, written))
    return adopt(written, expected, line, msg::adopts_missing_reply(written.number()));
  if (written.number() != expected.number()) return wrong_number(context, line, expected, written);
  if (expected.is_white()) return black_dots_for_white(context, line, expected);
  const bool is_whites = line.is_variation() && next_number(context, token.span.end).implied() == written;
  return is_whites ? wrong_number(context, line, expected, written) : one_dot_for_black(context, line, expected);
}

Decision reply_number(const Context& context, const Line& line, Ply expected) {
  const Token& token = context.token();
  const Ply written = token.ply.with(Side::black);
  if (written == expected) return one_dot_for_black(context, line, expected);
  if (token.dots > 1 && context.faults.explains_reply_number(expected, written.number()))
    return keep(expected, msg::keeps_despite_repeat(expected.number()));
  if (context.faults.explains_number(token.span.begin))
    return adopt(written, expected, line, msg::adopts_after_fault(written.number()));
  return wrong_number(context, line, expected, written);
}

}  // namespace pgncheck::recovery
