#include "parser/lookahead/brackets.h"

#include "parser/lookahead/open_comment.h"

namespace pgncheck {

const Parenthesis* BracketTable::find(const char* open) const {
  const auto found = std::partition_point(parentheses.begin(), parentheses.end(),
                                          [&](const Parenthesis& each) { return each.open < open; });
  return found != parentheses.end() && found->open == open ? &*found : nullptr;
}

const StrayBrace* BracketTable::stray_brace(const char* from) const {
  const auto found = std::partition_point(stray_braces.begin(), stray_braces.end(),
                                          [&](const StrayBrace& each) { return each.close < from; });
  return found != stray_braces.end() && found->floor <= from ? &*found : nullptr;
}

Parenthesis Brackets::parenthesis(const char* open) const {
  if (open >= table().end) look_from(open);
  if (const Parenthesis* const known = table().find(open)) return *known;
  // The pass took it for part of a comment.
  return {.open = open, .close = tools_.partners.of(open)};
}

const char* Brackets::closer_of_line(const Line& line) const {
  const Parenthesis* const pair = line.is_variation() ? table().find(line.opener) : nullptr;
  return pair != nullptr ? pair->close : nullptr;
}

bool Brackets::is_never_closed(const Line& line, const char* at) const {
  const Parenthesis* const outermost = line.is_variation() ? table().find(line.place.variation) : nullptr;
  return outermost != nullptr && outermost->close == nullptr && outermost->open < at;
}

CommentEnd Brackets::brace_comment(const char* open) const {
  if (const char* const close = tools_.partners.of(open)) return {CommentEnd::Kind::closed, close};
  const char* const first_close = first_close_after_inner_brace(scanner_, open);
  if (first_close != nullptr && !inner_braces_are_text_)
    inner_braces_are_text_ = scanner_.reading().dialect == Dialect::standard && tools_.reads_cleanly(game_);
  if (first_close != nullptr && *inner_braces_are_text_) return {CommentEnd::Kind::at_first_brace, first_close};
  return end_of_open_comment(scanner_, tools_.partners, open);
}

CommentEnd Brackets::comment(const char* open) const {
  using Kind = CommentEnd::Kind;
  if (*open == '{') {
    const CommentEnd end = brace_comment(open);
    return end.paren != nullptr && table().paren_closes_comment ? CommentEnd{Kind::by_other_bracket, end.paren} : end;
  }
  const char* const close = parenthesis(open).close;
  if (close == nullptr) return end_of_open_comment(scanner_, tools_.partners, open);
  return {*close == ')' ? Kind::closed : Kind::by_other_bracket, close};
}

Enclosure Brackets::inside(const char* open, CommentEnd end) const {
  return {.limit = end.limit,
          .closer = {end.limit, end.end()},
          .closer_kind = *open == '{' ? TokenKind::close_brace : TokenKind::close_paren,
          .braces_nest = end.kind != CommentEnd::Kind::at_first_brace,
          .parentheses_nest = *open == '(' || scanner_.reading().dialect == Dialect::simple};
}

}  // namespace pgncheck
