#include "parser/checks/replay.h"

#include "diagnostics/messages.h"
#include "parser/chess/explain.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

// Without a check sign, unless one is written inside the move.
std::string standard_spelling(const Context& context, const chess::Position& position, chess::Move move, Span written) {
  const chess::PieceLetters letters = letters_of(*context.scanner.reading().language);
  return chess::spell(position.canonical_pattern(move), letters).append(sign_within(written.text()));
}

std::string_view right_sign(chess::Played played) { return played.mate ? "#" : played.check ? "+" : ""; }

// A false "x", "+" or "#" may be all that shows a miscopied move, so to take it away is never certain.
bool has_false_capture(const MoveSpelling& spelling, chess::Played played) {
  return spelling.head.captures && !played.capture;
}
bool is_false_sign(char sign, chess::Played played) {
  return sign != 0 && (!played.check || (sign == '#' && !played.mate));
}

bool has_annotation(Span check) { return check.text().find_first_of("!?") != std::string_view::npos; }

// Whether a move may be in the wrong line, or in none, because of a bracket whose loss is still to be reported.
bool follows_lost_bracket(const Context& context, const Line& line, const char* at) {
  const StrayBrace* const stray = context.brackets.table().stray_brace(at);
  return context.brackets.is_never_closed(line, at) || (stray != nullptr && stray->last_comment < at);
}

void report_unplayable(Context& context, Span written, Span check, const MoveSpelling& spelling,
                       const chess::Position& position) {
  const chess::Explanation why =
      chess::explain(position, pattern_of(spelling), letters_of(*context.scanner.reading().language));
  const Span with_sign{written.begin, check.begin == written.end ? check.end : written.end};
  Diagnostic made = why.ambiguous() ? diagnose(Code::ambiguous_move, written,
                                               msg::ambiguous_move(written, joined(msg::either, why.candidates)))
                                    : diagnose(Code::illegal_move, written, msg::illegal_move(written, why.reason));
  made.note(written, msg::position_is(position.side_to_move(), chess::write_fen(position)),
            chess::draw_board(position));
  if (!why.suggestions.empty()) {
    const auto shown = std::span(why.suggestions).first(std::min<std::size_t>(why.suggestions.size(), 3));
    made.note(written, msg::did_you_mean(joined(msg::either, shown)))
        .fix(with_sign, why.suggestions.front(), Certainty::likely);
  }
  context.faults.report(std::move(made));
}

void check_notation(Context& context, Span written, const MoveSpelling& spelling, chess::Played played,
                    const std::string& standard) {
  const bool is_false_capture = has_false_capture(spelling, played);
  if (!is_false_capture && context.faults.respells(written.begin)) return;
  const bool sign_differs = played.capture != spelling.head.captures && !spelling.is_coordinates();
  if (!sign_differs && played.canonical && played.capture == spelling.head.captures) return;
  const auto& words = !sign_differs    ? msg::noncanonical_move
                      : played.capture ? msg::unmarked_capture
                                       : msg::false_capture;
  context.faults.report(
      diagnose(sign_differs ? Code::capture_sign : Code::noncanonical_move, written, words(written, standard))
          .fix(written, standard, certain_if(!is_false_capture)));
}

void check_check_sign(Context& context, Span written, Span check, char check_sign, chess::Played played) {
  const std::string right(right_sign(played));
  const bool is_false = is_false_sign(check_sign, played);
  if (!is_false && !check.empty() && !has_annotation(check) && context.faults.respells(check.begin)) return;
  if (check_sign == right.c_str()[0]) return;
  const auto& words = played.mate       ? msg::unmarked_mate
                      : !played.check   ? msg::false_check
                      : check_sign == 0 ? msg::unmarked_check
                                        : msg::false_mate;
  const Span sign = has_annotation(check) ? Span{check.end - 1, check.end} : check;
  context.faults.report(
      diagnose(Code::check_sign, {written.begin, check.end}, words(written)).fix(sign, right, certain_if(!is_false)));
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
        board.is_in_doubt() || spelling.kind == MoveKind::drop || follows_lost_bracket(context, line, written.begin);
    if (!is_explained) report_unplayable(context, written, check, spelling, board.before_last_move());
    line.board = nullptr;
    return spelling.head.captures;
  }
  if (board.is_in_doubt()) return spelling.head.captures;
  if (spelling.kind != MoveKind::null) {
    const chess::Position& position = board.before_last_move();
    check_notation(context, written, spelling, played,
                   standard_spelling(context, position, *position.resolve(pattern_of(spelling)), written));
    if (sign_within(written.text()).empty()) check_check_sign(context, written, check, check_sign, played);
  }
  return played.capture;
}

std::optional<std::string> spelling_on_board(const Context& context, const Board& board, const MoveSpelling& move) {
  const Token& token = context.token();
  const std::optional<chess::Move> meant = board.position().resolve(pattern_of(move));
  if (!meant || board.is_in_doubt() || move.kind == MoveKind::null || move.kind == MoveKind::drop) return std::nullopt;
  const chess::Played played = chess::Position(board.position()).play(pattern_of(move));
  if (token.is(TokenKind::move)) {
    if (has_false_capture(move, played)) return std::nullopt;
    return standard_spelling(context, board.position(), *meant, token.span);
  }
  if (is_false_sign(token.check_sign, played) || has_annotation(token.span)) return std::nullopt;
  return std::string(right_sign(played));
}

}  // namespace pgncheck
