#include "parser/checks/replay.h"

#include "diagnostics/messages.h"
#include "lexer/spelling/descriptive.h"
#include "parser/checks/known_faults.h"
#include "parser/chess/illegal_move.h"
#include "parser/chess/rules.h"
#include "parser/lookahead/described_move.h"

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

bool has_annotation(Span check) { return check.text().find_first_of("!?") != std::string_view::npos; }

// Whether a move may be in the wrong line, or in none, because of a bracket whose loss is still to be reported.
bool follows_lost_bracket(const Context& context, const Line& line, const char* at) {
  const StrayBrace* const stray = context.brackets.table().stray_brace(at);
  return context.brackets.is_never_closed(line, at) || (stray != nullptr && stray->last_comment < at);
}

void report_unplayable(Context& context, const Line& line, Span written, const chess::Explanation& why) {
  Diagnostic made = diagnose_unplayable(line.board->before_last_move(), written, why);
  context.repair_finder.add_repairs(made, line);
  if (std::any_of(made.repairs.begin(), made.repairs.end(),
                  [](const Repair& each) { return each.message.is(msg::may_have_ended_before); }))
    made.message = msg::kings_in_centre(written, why.reason);
  context.faults.report(std::move(made));
}

// A false sign may be all that shows a miscopied move.
void report_sign(Context& context, const Line& line, Diagnostic fault) {
  if (!fault.has_certain_repair()) context.repair_finder.add_repairs(fault, line);
  context.faults.report(std::move(fault));
}

// Plays "bc4" again as the bishop's move, if that is its one reading.
void read_as_bishop(Context& context, Board& board, Span written, MoveSpelling& spelling, char check_sign) {
  const auto bishop = chess::bishop_in_small_letter(board.before_last_move(), pattern_of(spelling));
  if (!bishop) return;
  spelling.head = {.piece = Piece::bishop, .captures = spelling.head.captures};
  board.play_instead(PackedSpelling::of(spelling), check_sign);
  if (context.observers.tree != nullptr) context.observers.tree->respell_move(spelling, Code::letter_case);
  context.faults.report(diagnose(Code::letter_case, written, msg::letter_case(written))
                            .fix(written, spell(spelling, *context.scanner.reading().language), Certainty::certain));
}

// Some programs write a pawn's drop "@e4" and others "P@e4". Either is right, but a game should keep to one.
bool mixes_pawn_drops(const Context& context, Span written, const MoveSpelling& spelling) {
  constexpr std::ptrdiff_t nearby = 4096;
  const Span around{written.begin - std::min(nearby, written.begin - context.header.movetext),
                    written.end + std::min(nearby, context.text.end() - written.end)};
  return spelling.is_bare_drop() && around.text().find("P@") != std::string_view::npos;
}

void check_notation(Context& context, const Line& line, Span written, const MoveSpelling& spelling,
                    chess::Played played, const std::string& standard) {
  const bool is_false_capture = has_false_capture(spelling, played);
  if (!is_false_capture && context.faults.respells(written.begin)) return;
  const bool sign_differs = played.capture != spelling.head.captures && !spelling.is_coordinates();
  const bool is_canonical = played.canonical && !mixes_pawn_drops(context, written, spelling);
  if (!sign_differs && is_canonical && played.capture == spelling.head.captures) return;
  Message message = !sign_differs    ? msg::noncanonical_move(written, standard)
                    : played.capture ? msg::unmarked_capture(written, standard)
                                     : msg::false_capture(written);
  report_sign(context, line,
              diagnose(sign_differs ? Code::capture_sign : Code::noncanonical_move, written, std::move(message))
                  .fix(written, standard, certain_if(!is_false_capture)));
}

void check_check_sign(Context& context, const Line& line, Span written, Span check, char check_sign,
                      chess::Played played) {
  const std::string right(right_sign(played));
  const bool is_false = played.belies(check_sign);
  if (!is_false && !check.empty() && !has_annotation(check) && context.faults.respells(check.begin)) return;
  if (played.fits(check_sign)) return;
  const auto& words = played.ends_by_rule && played.mate ? msg::unmarked_win
                      : played.mate                      ? msg::unmarked_mate
                      : !played.check                    ? msg::false_check
                      : check_sign == 0                  ? msg::unmarked_check
                                                         : msg::false_mate;
  const Span sign = has_annotation(check) ? Span{check.end - 1, check.end} : check;
  report_sign(
      context, line,
      diagnose(Code::check_sign, {written.begin, check.end}, words(written)).fix(sign, right, certain_if(!is_false)));
}

// Plays the one move that fits the description. Says whether it counts as a capture.
bool read_described(Context& context, Line& line, Span written, Span check, char check_sign) {
  Board& board = *line.board;
  const chess::Position& position = board.before_last_move();
  const Language& language = *context.scanner.reading().language;
  const Description description =
      read_description(context.text, written.begin, language).value_or(ReadDescription()).description;
  board.twins().follow(position);
  const std::optional<ReadDescription> longer = read_longer_capture(context.text, written, language);
  if (longer && !board.is_in_doubt() && !chess::described_moves(position, longer->description, board.twins()).empty()) {
    context.faults.report(
        diagnose(Code::ambiguous_move, written, msg::unclear_end_of_move(written, Span{written.begin, longer->end})));
    line.board = nullptr;
    return true;
  }
  const std::vector<chess::Move> fitting = moves_meant(context, position, board.twins(), description);
  if (fitting.size() == 1) {
    const MoveSpelling spelling = spelling_of(position.canonical_pattern(fitting.front()));
    board.play_instead(PackedSpelling::of(spelling), check_sign);
    if (context.observers.tree != nullptr) context.observers.tree->respell_move(spelling, Code::short_capture);
    if (!board.is_in_doubt()) check_check_sign(context, line, written, check, check_sign, board.last_played());
    return description.captures;
  }
  if (!board.is_in_doubt() && !follows_lost_bracket(context, line, written.begin))
    report_unplayable(context, line, written, chess::explain(position, description, fitting, letters_of(language)));
  line.board = nullptr;
  return description.captures;
}

}  // namespace

bool judge_move(Context& context, Line& line, const char* begin, const char* end, PackedSpelling packed,
                const char* check_begin, const char* check_end, char check_sign) {
  const Span written{begin, end};
  const Span check{check_begin, check_end};
  MoveSpelling spelling = packed.unpacked();
  if (spelling.kind == MoveKind::unread) return read_described(context, line, written, check, check_sign);
  Board& board = *line.board;
  if (!board.last_played().legal && !board.is_in_doubt() && !context.is_simple)
    read_as_bishop(context, board, written, spelling, check_sign);
  const chess::Played played = board.last_played();
  if (!played.legal) {
    const bool is_foreign_drop = spelling.kind == MoveKind::drop && !chess::rules_of(board.position()).traits.has_drops;
    const bool is_explained =
        board.is_in_doubt() || is_foreign_drop || follows_lost_bracket(context, line, written.begin);
    const auto forced = !is_explained && is_accepted_here(context, Code::illegal_move)
                            ? chess::after_illegal_move(board.before_last_move(), pattern_of(spelling))
                            : std::nullopt;
    if (forced) board.force(*forced);
    if (!is_explained) {
      report_unplayable(context, line, written,
                        chess::explain(board.before_last_move(), pattern_of(spelling),
                                       letters_of(*context.scanner.reading().language)));
    }
    if (forced) return std::popcount(forced->occupied()) < std::popcount(board.before_last_move().occupied());
    line.board = nullptr;
    return spelling.head.captures;
  }
  if (board.is_in_doubt()) return spelling.head.captures;
  if (spelling.kind != MoveKind::null) {
    const chess::Position& position = board.before_last_move();
    check_notation(context, line, written, spelling, played,
                   standard_spelling(context, position, *position.resolve(pattern_of(spelling)), written));
    if (sign_within(written.text()).empty()) check_check_sign(context, line, written, check, check_sign, played);
  }
  return played.capture;
}

std::optional<std::string> spelling_on_board(const Context& context, const Board& board, const MoveSpelling& move) {
  const Token& token = context.token();
  const std::optional<chess::Move> meant = board.position().resolve(pattern_of(move));
  if (!meant || board.is_in_doubt() || move.kind == MoveKind::null) return std::nullopt;
  const chess::Played played = chess::Position(board.position()).play(pattern_of(move));
  if (token.is(TokenKind::move)) {
    if (has_false_capture(move, played)) return std::nullopt;
    return standard_spelling(context, board.position(), *meant, token.span);
  }
  if (played.belies(token.check_sign) || has_annotation(token.span)) return std::nullopt;
  return std::string(right_sign(played));
}

}  // namespace pgncheck
