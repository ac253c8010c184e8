#include "parser/checks/result.h"

#include "diagnostics/messages.h"
#include "lexer/asides.h"
#include "lexer/spelling/spellings.h"
#include "parser/board.h"
#include "parser/chess/rules.h"

namespace pgncheck {
namespace {

void check_result_tag(Context& context, const Tag& tag, Outcome on_board) {
  const Token& result = context.token();
  const std::string standard(outcome_text(result.outcome));
  const ReadResult said = read_result_value(context.text, tag.value);
  if (said.outcome != result.outcome) {
    if (result.span.empty()) return;  // the words that gave it mend the tag
    const bool is_certain = tag.value.empty() || tag.value.text() == "?" ||
                            (on_board == result.outcome && said.outcome != Outcome::missing);
    Diagnostic fault = diagnose(Code::result_mismatch, result.span, msg::result_mismatch(standard, tag.value))
                           .note(tag.value, msg::tag_is_here());
    if (on_board != Outcome::missing && on_board == said.outcome) {
      fault.fix(result.span, std::string(outcome_text(on_board)), Certainty::certain);
    } else {
      fault.fix(tag.value, standard, certain_if(is_certain));
    }
    context.faults.report(std::move(fault));
  } else if (!said.is_standard && !context.is_simple && said.outcome != Outcome::double_forfeit &&
             !tag_shares_forfeit(context)) {
    context.faults.report(diagnose(Code::result_spelling, tag.value, msg::result_spelling(tag.value, standard))
                              .fix(tag.value, standard, Certainty::certain));
  }
}

// Why the side that the result names cannot have won; empty if it can.
Message why_no_win(const Board& board, chess::Ending ending, Side winner) {
  const chess::Position& last = board.position();
  if (ending == chess::Ending::insufficient) return msg::material_is_insufficient();
  if (last.pieces(winner) == last.pieces(winner, Piece::king) && !chess::rules_of(last).traits.lone_king_can_win)
    return msg::has_only_king(winner);
  if (ending == chess::Ending::repetition && board.occurrences() >= 5) return msg::stands_five_times();
  return last.halfmove_clock() >= 150 ? msg::seventy_five_moves() : Message();
}

void check_result_on_board(Context& context, const Board& board) {
  using chess::Ending;
  const Token& result = context.token();
  const Ending ending = context.header.ending.emplace(board.ending());
  // Studies and puzzles end with "*" whatever is on the board.
  if (result.outcome == Outcome::unfinished || board.is_in_doubt()) return;
  const std::string_view written = outcome_text(result.outcome);
  const chess::Position& last = board.position();
  if (ending == Ending::none || ending > Ending::stalemate) {
    const Winner winner = winner_of(result.outcome);
    const Message why = winner < Winner::draw ? why_no_win(board, ending, static_cast<Side>(winner)) : Message();
    // The result may be the wrong way round, or a draw, or moves may be missing. So there is no fix-it.
    if (!why.empty())
      context.faults.report(Code::result_contradicts_board, result.span, msg::result_contradicts(why, written));
    return;
  }
  const Outcome right = last.outcome();
  if (right == result.outcome || (right == Outcome::draw && result.outcome == Outcome::double_forfeit)) return;
  Diagnostic fault = diagnose(Code::result_contradicts_board, result.span,
                              msg::result_contradicts(chess::ending_in_words(last, ending), written));
  fault.first_repair_wins = true;
  context.faults.report(fault.fix(result.span, std::string(outcome_text(right)), Certainty::likely));
}

void check_repeated_result(Context& context) {
  const Span result = context.token().span;
  if (result.begin != context.header.begin || context.is_simple) return;
  const char* const earlier = Text::trim_unseen(context.text.begin(), result.begin);
  if (earlier == context.text.begin() || has_line_break(earlier, result.begin)) return;
  context.faults.report(
      diagnose(Code::repeated_result, result, msg::repeated_result()).fix(result, "", Certainty::likely));
}

}  // namespace

void check_result(Context& context, const Line& line) {
  const Tag* const tag = context.header.result;
  if (tag == nullptr) {
    check_repeated_result(context);
  } else if (tag->value.text() != outcome_text(context.token().outcome)) {
    check_result_tag(context, *tag, outcome_on(line.board));
  }
  if (line.board != nullptr) check_result_on_board(context, *line.board);
}

bool tag_shares_forfeit(const Context& context) {
  const Tag* const tag = context.header.result;
  return tag != nullptr && is_forfeit(tag->value.text()) && is_forfeit(context.token().text()) &&
         read_result_value(context.text, tag->value).outcome == context.token().outcome;
}

}  // namespace pgncheck
