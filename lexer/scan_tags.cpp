// The parts of a tag that is not written in the usual way. Each function gives the kind of token that the grammar
// wants next, with a flaw if need be, so a broken tag never disturbs what follows it.

#include "lexer/scanner.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

bool ends_tag_line(const Text& text, const char* at) { return text.is_end(at) || is_line_break(*at); }

// Whether the `"]` that ends at `at` ends the tag, and is not part of a value such as "Cup ["A"] final".
bool closes_for_good(const Text& text, const char* at) {
  if (starts_unopened_tag(text, text.skip_spaces(at))) return true;
  for (; !ends_tag_line(text, at) && *at != '[' && *at != '{' && *at != ';'; ++at) {
    if (*at == '"' && at[1] == ']') return false;
  }
  return true;
}

struct ScannedValue {
  const char* end;
  Code flaw;
};

// A value that a text editor wrapped: the next line has the closing quote and no other.
const char* wrapped_value_end(const Text& text, const char* line_end) {
  const char* const below = text.skip_blanks(line_end);
  if (*below == '[' || text.is_end(below) || text.line_breaks_before(below) != 1) return nullptr;
  const char* const stop = text.next(Mark::value_stop, below);
  return text.has(stop, "\"]") ? stop + 1 : nullptr;
}

ScannedValue quoted_value(const Text& text, const char* open) {
  Code flaw = Code::none;
  const char* last_quote = nullptr;
  const char* last_bracket = nullptr;
  const char* at = open + 1;
  for (; !ends_tag_line(text, at); ++at) {
    if (*at == '\\') {
      const bool ends_path = text.has(at, "\\\"]") && ends_tag_line(text, text.skip_spaces(at + 3));
      const bool escapes = (at[1] == '\\' || at[1] == '"') && !ends_path;
      at += escapes ? 1 : 0;
      if (!escapes) flaw = Code::tag_escape;
    } else if (*at == '"') {
      if (last_quote != nullptr) flaw = Code::tag_escape;
      const char* const after = text.skip_blanks(at + 1);
      if (*after == ']' && closes_for_good(text, after + 1)) return {at + 1, flaw};
      last_quote = at;
    } else if (*at == ']') {
      last_bracket = at;
    } else if (*at == '[' && starts_whole_tag(text, at)) {
      // In `[Site "Cup [B"]` the quote that seems to open another value closes this one.
      const char* const quote = text.next(Mark::value_stop, at);
      if (*quote == '"' && quote[1] != ']') break;
    }
  }
  if (last_quote != nullptr) return {last_quote + 1, flaw};
  if (const char* const end = last_bracket == nullptr ? wrapped_value_end(text, at) : nullptr) {
    return {end, Code::tag_quotes};
  }
  return {last_bracket != nullptr ? last_bracket : Text::trim_blanks(open + 1, at), Code::tag_quotes};
}

const char* unquoted_value_end(const Text& text, const char* start) {
  const char* last_bracket = nullptr;
  const char* at = start;
  for (; !ends_tag_line(text, at); ++at) {
    if (*at == '[' && (last_bracket != nullptr ? Text::trim_blanks(start, at) == last_bracket + 1 : at == start)) break;
    if (*at == '[' && starts_whole_tag(text, at)) break;
    if (*at == ']') last_bracket = at;
    if (*at == ']' && at[-1] == '"') break;
  }
  return Text::trim_blanks(start, last_bracket != nullptr ? last_bracket : at);
}

}  // namespace

void Scanner::scan_tag_name(const char* at) {
  const char* const name = text_->skip_blanks(at);
  const char* const end = text_->next(Mark::name_end, name);
  if (end == name) return put(TokenKind::tag_name, Span::at(at), Code::missing_tag_name);
  put(TokenKind::tag_name, {name, end}, text_->skip_spaces(at) == name ? Code::none : outside_core());
}

void Scanner::scan_tag_value(const char* at) {
  const char* const on_line = text_->skip_spaces(at);
  const char* const open = text_->skip_blanks(at);
  if (*open != '"') return put(TokenKind::tag_value, {on_line, unquoted_value_end(*text_, on_line)}, Code::tag_quotes);
  const ScannedValue value = quoted_value(*text_, open);
  put(TokenKind::tag_value, {open, value.end},
      value.flaw == Code::none && open != on_line ? outside_core() : value.flaw);
}

void Scanner::scan_tag_close(const char* at) {
  const char* const close = text_->skip_blanks(at);
  if (*close == ']') {
    const bool has_own_line = close == text_->skip_spaces(at) && ends_tag_line(*text_, text_->skip_spaces(close + 1));
    return put(TokenKind::close_tag, {close, close + 1}, has_own_line ? Code::none : outside_core());
  }
  // Text between the value and the bracket, as in `[Round "1" replayed]`, goes with the bracket.
  const char* const junk = text_->skip_spaces(at);
  const char* end = junk;
  while (!ends_tag_line(*text_, end) && *end != ']' && *end != '[' && *end != '{') ++end;
  const bool is_wrong_bracket = (*junk == ')' || *junk == '}') && end == junk + 1;
  const Span span = *end == ']' ? Span{junk, end + 1} : is_wrong_bracket ? Span{junk, end} : Span::at(at);
  put(TokenKind::close_tag, span, Code::unclosed_tag);
}

}  // namespace pgncheck
