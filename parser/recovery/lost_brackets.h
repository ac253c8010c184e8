#pragma once

// Each of these reports one lost or mistyped bracket, and makes the lookahead the bracket that should have stood there.

#include "parser/recovery/movetext_repair.h"

namespace pgncheck {

// If the lookahead starts a comment that a stray "}" ends.
bool supply_opening_brace(Context& context, Gap gap, Line& line);

// The same, or else if it starts a variation or comment that a stray ")" ends.
NoteKind supply_opening_bracket(Context& context, Gap gap, Line& line);

// If the lookahead goes on with the line around a variation that is never closed.
bool supply_lost_closing_paren(Context& context, Gap gap, Line& line);

void supply_closing_paren(Context& context, const Line& line);

// At a ")" in the main line, or a "}" anywhere.
NoteKind repair_closing_bracket(Context& context, Line& line);

// Whether the line is, or stands in, a variation that lacks its ")".
bool is_never_closed(Context& context, const Line& line);

// Reads the text from the lookahead up to `limit` as a comment.
void supply_comment(Context& context, const char* limit, Span closer);

}  // namespace pgncheck
