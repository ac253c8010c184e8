#pragma once

// Where tags, and so games, start. These look at the text alone, whatever came before it.

#include "lexer/text.h"

namespace pgncheck {

// `[Name "value"]`, with nothing wrong.
bool starts_whole_tag(const Text& text, const char* at);

// A "[" that opens a tag, whole or not. `[12. Nf3 Nc6]` and `[#]` do not.
bool starts_tag(const Text& text, const char* at);

inline bool starts_tag_line(const Text& text, const char* at) {
  return *at == '[' && text.is_first_on_line(at) && starts_tag(text, at);
}

// A "[" that opens a tag if it stands among tags, though it would not among moves.
bool starts_damaged_tag(const Text& text, const char* at);

// `Name "value"]` at the start of a line.
bool starts_unopened_tag(const Text& text, const char* at);

// A run of tag lines. It opens a game if a first move follows it, or if two of these hold: it follows an empty line, it
// has two tags, a result follows it. No bracket stays open past the start of such a run.
struct TagRun {
  const char* end;
  bool opens_game;
};

TagRun read_tag_run(const Text& text, const char* at);

// The first thing from `at` on that is neither white space nor a comment that closes.
const char* skip_plain_comments(const Text& text, const char* at);

// Whether nothing but comments stands between `at` and the next tags, an empty line or the end.
bool ends_game(const Text& text, const char* at);

// Whether what follows a result at `after` is the start of another game, or nothing.
bool game_may_start(const Text& text, const char* after);

// Whether `text` ends in a result, white space aside.
bool ends_with_result(Span text);

// The first line after `at` that starts with a tag, or with move 1 after a result; or else the end.
const char* next_game_line(const Text& text, const char* at);

// The size of the quote, of any shape, that `text` starts with; or 0.
std::size_t quotation_mark_size(Span text);
Span inside_odd_quotes(Span value);

// A tag's value without its quotes. It is still escaped.
inline Span inside_quotes(Span value) {
  if (value.size() < 2 || *value.begin != '"' || value.end[-1] != '"') [[unlikely]]
    return inside_odd_quotes(value);
  return {value.begin + 1, value.end - 1};
}

// The same as UTF-8 text.
std::string unescaped(Span inside);

}  // namespace pgncheck
