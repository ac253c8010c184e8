#include "lexer/tags/tag_lines.h"

#include <functional>

#include "lexer/spelling/move_spelling.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_names.h"

namespace pgncheck {
namespace {

// The quote that follows a name at `at`, if there is one.
const char* quote_after_name(const Text& text, const char* at) {
  const char* const name = text.skip_blanks(at);
  const char* const name_end = text.next(Mark::name_end, name);
  const char* const quote = text.skip_blanks(name_end);
  return name_end != name && *quote == '"' ? quote : nullptr;
}

// Just past the "]" of a value that opens at `quote` and is whole.
const char* whole_tag_end(const Text& text, const char* quote) {
  const char* stop = text.next(Mark::value_stop, quote + 1);
  while (*stop == '\\' && stop + 1 < text.end() && !is_line_break(stop[1]))
    stop = text.next(Mark::value_stop, stop + 2);
  if (*stop != '"') return nullptr;
  const char* const close = text.skip_spaces(stop + 1);
  return *close == ']' ? close + 1 : nullptr;
}

// Just past a comment of the plain kind at `at`.
const char* plain_comment_end(const Text& text, const char* at) {
  if (*at == ';' || (*at == '%' && text.is_line_start(at))) return text.line_end(at);
  if (*at != '{') return nullptr;
  int depth = 0;
  for (; !text.is_end(at); at = text.next(Mark::comment_stop, at + 1)) {
    if (starts_tag_line(text, at)) break;
    if (*at == '{') ++depth;
    if (*at == '}' && --depth == 0) return at + 1;
  }
  return nullptr;
}

bool starts_first_move(const Text& text, const char* at, bool any_number) {
  while (*at == '$') at = skip_plain_comments(text, read_number(text, at + 1).end);
  if (is_digit(*at) && !read_move(text, at, {})) {
    const ReadNumber number = read_number(text, at);
    if (number.value != 1 && !any_number) return false;
    at = skip_plain_comments(text, skip_any_spaces(text, number.end));
  } else if (text.line_breaks_before(at) == 0 && at[-2] == ']') {
    return false;  // a quoted tag and a mentioned move
  }
  for (const Language& language : languages) {
    if (read_move(text, at, {.language = &language})) return true;
  }
  return false;
}

// A blog's "[pgn]" or "[pgn flip=true]".
bool starts_shortcode(const Text& text, const char* at) {
  const char* const name_end = text.find(at + 1, std::not_fn(is_lower));
  const char* const word_end = text.find(text.skip_spaces(name_end), std::not_fn(is_letter));
  return name_end > at + 1 && known_tag_name({at + 1, name_end}).empty() &&
         (*name_end == ']' || (*name_end == ' ' && *word_end == '='));
}

}  // namespace

const char* skip_plain_comments(const Text& text, const char* at) {
  while (const char* const end = plain_comment_end(text, at = text.skip_unseen(at))) at = end;
  return at;
}

bool starts_whole_tag(const Text& text, const char* at) {
  const char* const quote = *at == '[' ? quote_after_name(text, at + 1) : nullptr;
  return quote != nullptr && whole_tag_end(text, quote) != nullptr;
}

bool starts_tag(const Text& text, const char* at) {
  if (*at != '[') return false;
  if (at[1] == '%') return starts_whole_tag(text, at);
  if (quote_after_name(text, at + 1) != nullptr) return true;
  if (!text.is_first_on_line(at) || starts_shortcode(text, at)) return false;
  const char* const line_end = text.line_end(at);
  if (Span{at, line_end}.text().find('"') != std::string_view::npos && Text::trim_blanks(at, line_end)[-1] == ']') {
    return true;
  }
  const char* const below = text.skip_blanks(line_end);
  const bool follows_gap =
      text.line_breaks_before(at) > 1 || ends_with_result({at - std::min<std::ptrdiff_t>(256, at - text.begin()), at});
  const char* const name_end = text.next(Mark::name_end, at + 1);
  const bool has_name = is_upper(at[1]) && *name_end == ' ' && std::all_of(at + 1, name_end, is_letter);
  return (follows_gap && has_name) ||
         (is_letter(at[1]) && text.line_breaks_before(below) == 1 && starts_whole_tag(text, below));
}

bool starts_damaged_tag(const Text& text, const char* at) {
  return at[1] != '%' && at[1] != '#' && text.line_breaks_before(at) < 2;
}

bool starts_unopened_tag(const Text& text, const char* at) {
  if (!text.has_letter_or_digit(at)) return false;
  const std::string_view before = Span{text.begin(), at}.text();
  const bool follows_tag = before.ends_with("\"]") || before.ends_with("\"] ");
  const char* const quote = follows_tag || text.is_first_on_line(at) ? quote_after_name(text, at) : nullptr;
  return quote != nullptr && whole_tag_end(text, quote) != nullptr;
}

TagRun read_tag_run(const Text& text, const char* at) {
  const bool follows_gap = text.line_breaks_before(at) > 1;
  int tags = 0;
  bool has_fen = false;
  bool has_whole_tag = false;
  const char* end = at;
  while (starts_tag(text, at) || starts_unopened_tag(text, at)) {
    has_fen |= is_same_name({at, 5}, "[FEN ");
    const char* const quote = quote_after_name(text, at + 1);
    end = quote != nullptr ? whole_tag_end(text, quote) : nullptr;
    has_whole_tag |= end != nullptr;
    if (end == nullptr) end = text.line_end(at);
    const auto count = [&](char bracket) { return std::count(at, end, bracket); };
    if (!has_whole_tag && (count('}') > 0 || count(')') > count('('))) return {end, false};  // it ends a comment
    if (++tags == 2 && follows_gap && has_whole_tag && text.line_breaks_before(at) < 2) return {end, true};
    at = skip_plain_comments(text, end);
  }
  return {end, has_whole_tag &&
                   (starts_first_move(text, at, has_fen) || ((follows_gap || tags > 1) && read_result(text, at)))};
}

bool ends_game(const Text& text, const char* at) {
  at = skip_plain_comments(text, at);
  const bool restarts = text.line_breaks_before(at) > 1 && text.has(at, "1.");
  return at == text.end() || restarts || starts_tag(text, at) || starts_unopened_tag(text, at);
}

bool game_may_start(const Text& text, const char* after) {
  const char* const next = skip_plain_comments(text, after);
  if (ends_game(text, next)) return true;
  const ReadNumber number = read_number(text, next);
  return number.value == 1 && number.dots < 2 && !read_result(text, next);
}

bool ends_with_result(Span text) {
  const std::string_view trimmed = Span{text.begin, Text::trim_blanks(text.begin, text.end)}.text();
  return trimmed.ends_with("1-0") || trimmed.ends_with("0-1") || trimmed.ends_with("1/2") || trimmed.ends_with("*");
}

const char* next_game_line(const Text& text, const char* at) {
  while ((at = text.skip_unseen(text.line_end(at))) < text.end()) {
    if (starts_tag(text, at) || (text.has(at, "1.") && ends_with_result({text.begin(), at}))) break;
  }
  return at;
}

std::size_t quotation_mark_size(Span text) {
  for (const std::string_view mark : {"&quot;", "&#34;", "&#034;", "''"}) {
    if (text.text().starts_with(mark)) return mark.size();
  }
  if (text.empty()) return 0;
  const Character first = decode(text.begin, text.end);
  return std::u32string_view(U"\"“”„‟«»″'‘’").find(first.code) == std::u32string_view::npos ? 0 : first.size;
}

// Quotes that are not straight count only in pairs, since a name may end in an apostrophe.
Span inside_odd_quotes(Span value) {
  if (const std::size_t opening = quotation_mark_size(value)) {
    const char* at = value.begin + opening;
    for (; at < value.end; at += decode(at, value.end).size) {
      if (at + quotation_mark_size({at, value.end}) == value.end) return {value.begin + opening, at};
    }
  }
  if (!value.empty() && *value.begin == '"') ++value.begin;
  if (!value.empty() && value.end[-1] == '"') --value.end;
  return value;
}

std::string unescaped(Span inside) {
  std::string bytes;
  for (const char* at = inside.begin; at < inside.end; ++at) {
    if (*at == '\\' && at + 1 < inside.end && (at[1] == '\\' || at[1] == '"')) ++at;
    bytes += *at;
  }
  return to_utf8(bytes);
}

}  // namespace pgncheck
