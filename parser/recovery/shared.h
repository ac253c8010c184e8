#pragma once

// What the files of this folder ask of each other.

#include "diagnostics/messages.h"
#include "parser/lookahead/line_ahead.h"
#include "parser/recovery/recovery.h"

namespace pgncheck::recovery {

// After a fault that may have cost or added moves, the next number is believed. For Consequences::numbers_until.
inline const char* up_to_next_number(const Context& context, const char* from) {
  return context.faults.explains_number(from + 1) ? nullptr : next_number(context, from, Look::however_far).end;
}

// Whether the game breaks off at the lookahead because of a fault that was reported.
inline bool is_end_explained(const Context& context) {
  return context.breaks_off() && context.faults.explains_end(context.after_previous().begin);
}

// Says whether the fault's fix-it stands clearly above all other readings, so that `fix --unsafe` may try it.
inline Diagnostic clear_if(bool is_clear, Diagnostic fault) {
  fault.first_repair_wins = is_clear;
  return fault;
}

// Half of a command or a tag shows that more is lost than a comment's bracket.
inline bool may_be_whole_comment(Span text) {
  return std::ranges::count(text.text(), '[') == std::ranges::count(text.text(), ']');
}

inline Span one_byte(const char* at) { return {at, at + 1}; }

// A token that the text lacks, just before the lookahead.
inline Token supplied(const Context& context, TokenKind kind) { return {Span::at(context.token().span.begin), kind}; }

// numbers.cpp. In a variation every fault of numbering is the same warning, and ends its replay.
Decision as_numbering_fault(const Context& context, const Line& line, Decision decision);

// comments.cpp. The game is passed over from the lookahead on, because of this bracket.
Decision give_up(const Context& context, Span bracket);
// Reads the text from the lookahead on as a comment, which `closer` ends.
Decision as_comment(const Context& context, Span closer, Decision decision);

// lost_brackets.cpp. Those that return an optional first ask whether that is the cause.
std::optional<Decision> lost_opening_brace(const Context& context, const Line& line, Gap gap);
std::optional<Decision> lost_opening_bracket(const Context& context, const Line& line, Gap gap);
std::optional<Decision> lost_closing_paren(const Context& context, const Line& line, Gap gap);
Decision close_variation(const Context& context, const Line& line, Message reason);
Decision stray_bracket(const Context& context, const Line& line);

// words.cpp
std::optional<Decision> descriptive_game(const Context& context, const Line& line);
std::optional<Decision> foreign_pieces(const Context& context, const Line& line);
bool may_be_foreign(const Context& context, const Line& line);
Decision garbled_move_or_prose(const Context& context, const Line& line, Gap gap);
Decision prose(const Context& context, const Line& line, Gap gap, Span first_word);

// scoresheet.cpp. The first two need --legal.
std::optional<Decision> short_capture(const Context& context, const Line& line, bool has_room);
std::optional<Decision> closing_words(const Context& context, const Line& line, Gap gap);
std::optional<Decision> paren_after_number(const Context& context, const Line& line);

// garbled_moves.cpp
Decision garbled_move(const Context& context, const Line& line, Message reason);
std::optional<Decision> lost_space(const Context& context, const Line& line, Ply next);

}  // namespace pgncheck::recovery
