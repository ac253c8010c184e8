#include "parser/context.h"

#include "parser/board.h"
#include "parser/tree_builder.h"

namespace pgncheck {

void Context::apply(Decision& decision, Line* line) {
  if (decision.action == Action::none) return;
  if (decision.fault) {
    if (decision.may_be_slip && line->board != nullptr && !line->board->is_in_doubt())
      repair_finder.add_repairs(*decision.fault, *line);
    faults.report(std::move(*decision.fault));
  }
  faults.expect(decision.consequences);
  if (observers.other != nullptr) observers.other->decision(decision, token());

  if (line != nullptr && line->board != nullptr) {
    if (decision.replay == Replay::in_doubt) line->board->doubt();
    if (decision.replay == Replay::stops) line->board = nullptr;
  }
  decided_comment = decision.comment;
  if (decision.action == Action::translate) {
    Reading reading = scanner.reading();
    reading.language = decision.language;
    scanner.set_reading(reading);
    scanner.next_from(token().span.begin);
    brackets.look_from(header.movetext);
  } else if (decision.action == Action::skip) {
    skip(decision.token->span);
  } else if (decision.token) {
    scanner.put(*decision.token);
  }
}

void Context::skip(Span passed) {
  if (observers.tree != nullptr) observers.tree->skip(passed);
  if (observers.other != nullptr) observers.other->skip(passed);
  scanner.put(TokenKind::word, passed);
  scanner.next_from(passed.end);
}

void Context::read_up_to_fence(Span rest) {
  if (find_end_) {
    part_.reset();
    part_.emplace(text, rest.empty() ? rest : Span{rest.begin, find_end_(rest)});
  }
  scanner.put(TokenKind::end, Span::at(rest.begin));
  scanner.next_inline();
}

}  // namespace pgncheck
