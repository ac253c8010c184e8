// What --legal says about a move.

#include "diagnostics/messages.h"
#include "parser/board.h"
#include "parser/chess/explain.h"
#include "parser/chess/fen.h"
#include "parser/chess/san.h"
#include "parser/context.h"
#include "parser/recovery/movetext_repair.h"

namespace pgncheck {
namespace {

std::string without_check_sign(std::string san) {
  if (san.ends_with('+') || san.ends_with('#')) san.pop_back();
  return san;
}

void report_unplayable(Context& context, Span written, Span check, const MoveSpelling& spelling,
                       const chess::Position& position) {
  const chess::Explanation why =
      chess::explain(position, pattern_of(spelling), letters_of(*context.scanner.reading().language));
  const Span with_sign{written.begin, check.begin == written.end ? check.end : written.end};
  Diagnostic& made = why.ambiguous()
                         ? context.reporter.report(Code::ambiguous_move, written,
                                                   msg::ambiguous_move(written, joined(msg::either, why.candidates)))
                         : context.reporter.report(Code::illegal_move, written, msg::illegal_move(written, why.reason));
  made.note(written, msg::position_is(position.side_to_move(), chess::write_fen(position)),
            chess::draw_board(position));
  if (why.suggestions.empty()) return;
  const auto shown = std::span(why.suggestions).first(std::min<std::size_t>(why.suggestions.size(), 3));
  made.note(written, msg::did_you_mean(joined(msg::either, shown)));
  made.fix(with_sign, why.suggestions.front(), Certainty::likely);
}

// A spelling that was just reported gets the board's repair, which knows more than the text did.
bool improve_spelling_repair(Context& context, Span written, const std::string& standard) {
  std::vector<Diagnostic>& reported = context.reporter.list();
  for (auto earlier = reported.rbegin(); earlier != reported.rend() && earlier->span.begin >= written.begin;
       ++earlier) {
    if (earlier->span.begin != written.begin || earlier->fixes.empty() || earlier->fixes.front().span.empty()) continue;
    earlier->fixes.front() = {earlier->fixes.front().span, standard, true};
    return true;
  }
  return false;
}

void check_notation(Context& context, Span written, const MoveSpelling& spelling, chess::Played played,
                    const std::string& standard) {
  // A false "x" may be all that shows a miscopied move.
  const bool is_false_capture = spelling.head.captures && !played.capture;
  if (!is_false_capture && improve_spelling_repair(context, written, standard)) return;
  const bool sign_differs = played.capture != spelling.head.captures && !spelling.is_coordinates();
  if (!sign_differs && played.canonical && played.capture == spelling.head.captures) return;
  const auto& words = !sign_differs    ? msg::noncanonical_move
                      : played.capture ? msg::unmarked_capture
                                       : msg::false_capture;
  context.reporter
      .report(sign_differs ? Code::capture_sign : Code::noncanonical_move, written, words(written, standard))
      .fix(written, standard, certain_if(!is_false_capture));
}

void check_check_sign(Context& context, Span written, Span check, char check_sign, chess::Played played) {
  const std::string right = played.mate ? "#" : played.check ? "+" : "";
  const bool has_annotation = check.text().find_first_of("!?") != std::string_view::npos;
  const bool is_false = check_sign != 0 && (!played.check || (check_sign == '#' && !played.mate));
  if (!is_false && !check.empty() && !has_annotation && improve_spelling_repair(context, check, right)) return;
  if (check_sign == right.c_str()[0]) return;
  const auto& words = played.mate       ? msg::unmarked_mate
                      : !played.check   ? msg::false_check
                      : check_sign == 0 ? msg::unmarked_check
                                        : msg::false_mate;
  const Span sign = has_annotation ? Span{check.end - 1, check.end} : check;
  context.reporter.report(Code::check_sign, {written.begin, check.end}, words(written))
      .fix(sign, right, certain_if(!is_false));
}

}  // namespace

bool judge_move(Context& context, Line& line, const char* begin, const char* end, PackedSpelling packed,
                const char* check_begin, const char* check_end, char check_sign) {
  const Span written{begin, end};
  const Span check{check_begin, check_end};
  const MoveSpelling spelling = packed.unpacked();
  const chess::Played played = line.board->last_played();
  const Board& board = *line.board;
  if (!played.legal || spelling.kind == MoveKind::drop) {
    const bool is_explained =
        board.is_in_doubt() || spelling.kind == MoveKind::drop || follows_lost_bracket(context, written.begin, line);
    if (!is_explained) report_unplayable(context, written, check, spelling, board.before_last_move());
    line.board = nullptr;
    return spelling.head.captures;
  }
  if (board.is_in_doubt()) return spelling.head.captures;
  if (spelling.kind != MoveKind::null) {
    const chess::Position& position = board.before_last_move();
    const std::string san =
        chess::san(position, *position.resolve(pattern_of(spelling)), letters_of(*context.scanner.reading().language));
    const std::string_view early_sign = sign_within(written.text());
    check_notation(context, written, spelling, played, without_check_sign(san).append(early_sign));
    if (early_sign.empty()) check_check_sign(context, written, check, check_sign, played);
  }
  return played.capture;
}

}  // namespace pgncheck
