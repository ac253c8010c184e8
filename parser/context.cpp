#include "parser/context.h"

#include "diagnostics/messages.h"
#include "parser/board.h"
#include "parser/tree_builder.h"

namespace pgncheck {

void Context::apply(Decision& decision, Line* line) {
  if (decision.action == Action::none) return;
  if (decision.fault) {
    const bool is_replayed = line != nullptr && line->board != nullptr && !line->board->is_in_doubt();
    if (is_replayed && decision.fault->code == Code::variation_text && decision.replay != Replay::goes_on)
      decision.fault->note(decision.fault->span, msg::replay_stops_here());
    if (is_replayed && decision.may_be_slip) repair_finder.add_repairs(*decision.fault, *line);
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
    scanner.set_reading(decision.reading);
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
