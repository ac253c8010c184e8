#pragma once

// Where a comment ends, and what to do when its brackets are wrong.

#include "parser/context.h"

namespace pgncheck {

bool close_faulty_comment(Context& context, Span open, const CommentScope& outer);
bool report_stray_in_comment(Context& context);
[[gnu::cold]] void abandon_game(Context& context);

// The inside of the comment that the lookahead opens. If it is never closed, `next` helps to find where moves resume.
Enclosure enclose(Context& context, std::optional<Ply> next, Line& line);
Enclosure enclose(Context& context, std::optional<Ply> next, const CommentScope& outer);

inline bool closes(const Token& token, Span open) {
  if (token.is(TokenKind::line_end)) return true;
  return !open.empty() && !token.span.empty() && (*open.begin == '{') == (*token.span.begin == '}');
}

// Whether to take the lookahead as the comment's end all the same. For an outermost comment `enclose` has reported it.
inline bool close_faulty_comment(Context& /*context*/, Span /*open*/, const Line& /*outer*/) { return true; }

// At a closing bracket: whether it stands before the end of an outermost comment, where it closes nothing.
inline bool is_stray_in_comment(Context& context, const CommentScope& scope) {
  return context.token().span.begin < scope.text.limit && scope.text.ends_at_limit && report_stray_in_comment(context);
}

// Commas and signs let a run of numbered moves go on, and so do dots before a move of Black's.
inline bool continues_run(const Token& token, std::optional<Ply> in_force) {
  if (!in_force || !token.is(TokenKind::punctuation)) return false;
  const bool is_dots = *token.span.begin == '.' || token.text() == "…" || token.text() == "\x85";
  return !is_dots || !in_force->is_white();
}

// Past the limit the rest of the game is given up, and the lookahead becomes its end.
inline bool is_too_deep(Context& context, const Place& place) {
  if (place.depth <= deepest_nesting) [[likely]]
    return false;
  abandon_game(context);
  return true;
}

const char* end_of_abandoned_game(Context& context);

// The core language allows one comment after each move, and no other.
void check_core_comment(Context& context, bool is_allowed);

}  // namespace pgncheck
