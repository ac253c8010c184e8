#include "parser/checks/spelling.h"

#include <utility>

#include "diagnostics/messages.h"
#include "lexer/flaws.h"
#include "lexer/tag_lines.h"
#include "parser/recovery/walk.h"

namespace pgncheck {
namespace {

void check_coordinates(Context& context) {
  if (std::exchange(context.game.tried_coordinates, true) || context.is_simple || context.game.is_replayed) return;
  const Span first = context.token().span;
  Walk walk(context, context.game.movetext);
  bool is_in_main_line = false;
  while (walk.next()) {
    const Token& token = walk.token();
    is_in_main_line |= token.span.begin == first.begin;
    if (token.is(TokenKind::move) && token.move.kind == MoveKind::normal && !token.move.is_coordinates()) return;
  }
  if (!is_in_main_line) return;
  context.reporter.report(Code::coordinate_moves, first, msg::coordinate_moves());
}

bool is_inside_variation(Context& context) {
  const char* const at = context.token().span.begin;
  // Walking on from the last answer keeps this linear.
  const char*& passed = context.game.main_line_passed;
  const std::vector<Parenthesis>& all = context.brackets.survey().parentheses;
  auto pair = std::partition_point(all.begin(), all.end(), [&](const Parenthesis& each) { return each.open < passed; });
  for (; pair != all.end() && pair->open < at; ++pair) {
    passed = pair->open;
    if (pair->close > at) return true;
  }
  return false;
}

// Once a tag has an error, what else is wrong with it follows from that.
bool is_in_broken_tag(Context& context) {
  const Token& token = context.token();
  const std::vector<Diagnostic>& reported = context.reporter.list();
  if (!token.is({TokenKind::tag_name, TokenKind::tag_value, TokenKind::close_tag})) return false;
  if (context.text.skip_blanks(token.span.end) == context.text.end()) context.game.excused_end = token.span.end;
  return reported.size() > context.game.first_diagnostic && reported.back().severity == Severity::error &&
         reported.back().span.begin >= context.game.tag;
}

// FenTag names the cause of these.
bool is_broken_fen(const Context& context) {
  const Token& token = context.token();
  if (!token.is(TokenKind::tag_value) || context.is_simple) return false;
  const char* const name = context.game.tag + 1;
  return is_same_name(Span{name, context.text.next(Mark::name_end, name)}.text(), "FEN") &&
         inside_quotes(token.span).size() + 2 == token.span.size() &&
         token.text().find('"', 1) == token.span.size() - 1 &&
         token.text().find_first_of("\\\r\n") != std::string_view::npos;
}

}  // namespace

void check_spelling(Context& context) {
  const Token& token = context.token();
  if (token.is(TokenKind::move) && token.move.is_coordinates()) check_coordinates(context);
  if (token.flaw == Code::coordinate_moves || is_in_broken_tag(context) || is_broken_fen(context)) return;
  if ((token.flaw == Code::invalid_nag || token.flaw == Code::piece_drop) && is_inside_variation(context)) {
    context.reporter.report(Code::variation_text, token.span, msg::not_chess_in_variation(token.span));
    return;
  }
  if (token.flaw == Code::piece_drop && std::exchange(context.game.reported_drop, true)) return;
  report_flaw(context.scanner, context.reporter);
}

}  // namespace pgncheck
