#include "parser/checks/spelling.h"

#include "diagnostics/messages.h"
#include "lexer/spelling/flaws.h"
#include "lexer/tags/tag_lines.h"
#include "parser/checks/replay.h"
#include "parser/checks/result.h"
#include "parser/lookahead/line_ahead.h"

namespace pgncheck {
namespace {

// True only the first time that a game shows it.
bool is_new(Context& context, Habit habit) {
  const bool is_known = context.faults.explains(habit);
  context.faults.expect({.habit = habit});
  return !is_known;
}

void check_coordinates(Context& context, const Line& line) {
  if (line.is_variation() || context.is_simple || context.header.is_replayed || !is_new(context, Habit::coordinates))
    return;
  for (Walk walk(context, context.header.movetext); walk.next();) {
    const Token& token = walk.token();
    if (token.is(TokenKind::move) && token.move.kind == MoveKind::normal && !token.move.is_coordinates()) return;
  }
  context.faults.report(Code::coordinate_moves, context.token().span, msg::coordinate_moves());
}

// FenTag names the cause of these.
bool is_broken_fen(const Context& context) {
  const Token& token = context.token();
  if (!token.is(TokenKind::tag_value) || context.is_simple) return false;
  const char* const name = context.header.last_tag + 1;
  return is_same_name(Span{name, context.text.next(Mark::name_end, name)}.text(), "FEN") &&
         inside_quotes(token.span).size() + 2 == token.span.size() &&
         token.text().find('"', 1) == token.span.size() - 1 &&
         token.text().find_first_of("\\\r\n") != std::string_view::npos;
}

// Once a tag has an error, what else is wrong with it follows from that.
void check_part_of_tag(Context& context) {
  const char* const end = context.token().span.end;
  if (context.text.skip_blanks(end) == context.text.end()) context.faults.expect({.game_end = end});
  if (!context.faults.has_error_from(context.header.last_tag) && !is_broken_fen(context))
    context.faults.report(diagnose_flaw(context.scanner));
}

void check_in_line(Context& context, const Line& line, const MoveSpelling& move) {
  const Token& token = context.token();
  if (token.is(TokenKind::move) && move.is_coordinates()) check_coordinates(context, line);
  if (token.flaw == Code::coordinate_moves) return;
  if ((token.flaw == Code::invalid_nag || token.flaw == Code::piece_drop) && line.is_variation())
    return context.faults.report(Code::variation_text, token.span, msg::not_chess_in_variation(token.span));
  if (token.flaw == Code::piece_drop && !is_new(context, Habit::drops)) return;
  Diagnostic fault = diagnose_flaw(context.scanner);
  if (line.board != nullptr && token.is({TokenKind::move, TokenKind::check})) {
    if (const std::optional<std::string> right = spelling_on_board(context, *line.board, move))
      fault.fixes = {{token.span, *right, true}};
  }
  context.faults.report(std::move(fault));
}

}  // namespace

void check_spelling(Context& context, const Line* line, PackedSpelling move) {
  if (line != nullptr) return check_in_line(context, *line, move.unpacked());
  if (context.at({TokenKind::tag_name, TokenKind::tag_value, TokenKind::close_tag})) return check_part_of_tag(context);
  Diagnostic fault = diagnose_flaw(context.scanner);
  if (context.at(TokenKind::result) && !fault.fixes.empty() && tag_shares_forfeit(context))
    fault.fix(context.header.result->value, std::string(outcome_text(context.token().outcome)), Certainty::certain);
  context.faults.report(std::move(fault));
}

void check_core_comment(Context& context, bool is_allowed) {
  const Token& token = context.token();
  if (is_allowed || token.span.empty() || token.is(TokenKind::semicolon)) return;
  // A comment that follows an open one is probably inside it.
  const char* const previous_end = context.after_previous().begin;
  if (previous_end > context.header.begin && context.faults.explains_bracket(previous_end - 1)) return;
  context.faults.report(Code::not_core, token.span, msg::core_comment());
}

}  // namespace pgncheck
