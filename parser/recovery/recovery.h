#pragma once

// What to do where the text does not fit the grammar. Each function looks ahead for the simplest cause, and returns a
// decision with its reason. None changes anything, and none runs on sound text.

#include "parser/context.h"

namespace pgncheck::recovery {

// numbers.cpp: a condition on numbers has failed.
Decision turn_number(const Context& context, const Line& line, Ply expected);
Decision reply_number(const Context& context, const Line& line, Ply expected);

// missing.cpp
Decision missing_reply(const Context& context, const Line& line, Ply missing);
Decision missing_move(const Context& context, const Line& line, Ply missing);
Decision missing_result(const Context& context, const Line& line, std::uint32_t plies);

// among_moves.cpp: the lookahead may be neither a note nor the next move.
Decision among_moves(const Context& context, const Line& line, Gap gap);

// comments.cpp: the lookahead opens a comment that is not properly closed. `next` helps to find where moves resume.
Decision faulty_comment(const Context& context, const Line& line, std::optional<Ply> next);
Decision faulty_comment(const Context& context, const CommentScope& outer, std::optional<Ply> next);
// A closing bracket inside a comment: one of the wrong kind for the inner comment at `open`, or one too many.
Decision wrong_closer(const Context& context, const CommentScope& scope, const char* open);
Decision stray_closer(const Context& context, const CommentScope& scope);
Decision stray_text(const Context& context, const Line& nowhere, Title title);
// The parser unwinds after the first, and then the second takes it to the result.
Decision too_deep(const Context& context, const Line& line);
Decision rest_of_game(const Context& context, const Line& line);

}  // namespace pgncheck::recovery
