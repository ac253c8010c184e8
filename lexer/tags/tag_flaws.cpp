#include "lexer/tags/tag_flaws.h"

#include "diagnostics/messages.h"
#include "lexer/spelling/move_spelling.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_names.h"

namespace pgncheck {
namespace {

bool holds_any(Span span, std::string_view bytes) { return span.text().find_first_of(bytes) != std::string_view::npos; }

// A move, a result after other words, or the start of a comment or a tag.
bool holds_more_than_a_value(const Text& text, Span inside) {
  for (const char* at = inside.begin; at < inside.end; ++at) {
    const bool follows_gap = at > inside.begin && (is_blank(at[-1]) || at[-1] == ']');
    if (follows_gap && (*at == ';' || read_result(text, at))) return true;
    if (at > inside.begin && !follows_gap && at[-1] != '.') continue;
    const std::optional<ReadMove> move = read_move(text, at, {});
    if (move && move->flaw != Code::letter_case && move->spelling.kind != MoveKind::null) return true;
  }
  return holds_any(inside, "{}[]");
}

bool holds_quotation_mark(Span span) {
  for (const char* at = span.begin; at < span.end; at += decode(at, span.end).size) {
    if (quotation_mark_size({at, span.end}) > 0 && *at != '\'' && decode(at, span.end).code != U'’') return true;
  }
  return false;
}

// What took a quote may have taken text too. That leaves no value, a space without a word, a name that runs into the
// value, or neither quote nor bracket.
bool may_have_lost_text(const Text& text, Span value) {
  const char* name = value.begin - 1;
  while (name > text.begin() && is_letter(name[-1])) --name;
  const bool follows_name = value.begin[-1] == ' ' && name > text.begin() && name[-1] == '[' && is_letter(*name);
  return *value.begin == '"' ? value.size() == 1 || is_space(*value.end) : !follows_name || *value.end != ']';
}

// As in "The "Fog" Open", where a quote opens a word and the next one closes it.
bool are_paired(Span inside) {
  bool is_open = false;
  for (const char* at = inside.begin; at < inside.end; ++at) {
    if (*at != '"') continue;
    const char before = at[at[-1] == '\\' ? -2 : -1];
    const bool opens = at == inside.begin || before == ' ' || before == '(' || before == '"';
    if (is_open ? before == ' ' || is_alphanumeric(at[1]) : !opens || at[1] == ' ') return false;
    is_open = !is_open;
  }
  return !is_open;
}

// Whether the line goes on as it may after a tag.
bool may_follow_tag(const Text& text, const char* at) {
  at = text.skip_spaces(at);
  return at == text.end() || is_line_break(*at) || std::string_view("[]{;").find(*at) != std::string_view::npos ||
         (is_digit(*at) && read_number(text, at).dots > 0);
}

}  // namespace

// What cut off the bracket may have cut into the name too.
Diagnostic diagnose_unopened_tag(const Text& text, Span open) {
  const std::string_view name = Span{open.begin, text.next(Mark::name_end, open.begin)}.text();
  return diagnose(Code::unopened_tag, open, msg::unopened_tag())
      .fix(open, "[", certain_if(known_tag_name(name) == name));
}

Diagnostic diagnose_unclosed_tag(const Text& text, Span close) {
  if (close.size() > 1) {
    return diagnose(Code::unclosed_tag, close, msg::text_after_value(Span{close.begin, close.end - 1}));
  }
  return diagnose(Code::unclosed_tag, close, msg::unclosed_tag())
      .fix(close, "]",
           certain_if(may_follow_tag(text, close.end) && !Span{text.begin(), close.begin}.text().ends_with("]\"")));
}

Diagnostic diagnose_quotes(const Text& text, Span value) {
  if (value.empty())
    return diagnose(Code::tag_quotes, value, msg::missing_value()).fix(value, " \"\"", Certainty::likely);
  const Span inside = inside_quotes(value);
  const Span opening{value.begin, inside.begin};
  const Span closing{inside.end, value.end};
  const bool opens = opening.text() == "\"";
  const bool closes = closing.text() == "\"";
  if (opens && closes) {
    const char* const wrap = std::find_if(inside.begin, inside.end, is_line_break);
    return diagnose(Code::tag_quotes, opening, msg::wrapped_value())
        .fix({wrap, text.skip_blanks(wrap)}, " ", Certainty::likely);
  }
  const Span odd_mark = !opens && !opening.empty() ? opening : !closes ? closing : Span{};
  const bool is_whole = !opening.empty() && !closing.empty();
  const Certainty certainty =
      certain_if(!holds_quotation_mark(inside) && !holds_any(inside, "\\") &&
                 (is_whole ? !holds_any(inside, "]")
                           : !holds_more_than_a_value(text, inside) && !may_have_lost_text(text, value)));
  Diagnostic made = !odd_mark.empty()
                        ? diagnose(Code::tag_quotes, odd_mark,
                                   *odd_mark.begin == '&' ? msg::html_quote(odd_mark) : msg::odd_quote(odd_mark))
                    : opens ? diagnose(Code::tag_quotes, opening, msg::unclosed_value())
                            : diagnose(Code::tag_quotes, value, msg::unquoted_value());
  if (!opens) made.fix(opening, "\"", certainty);
  if (!closes) made.fix(closing, "\"", certainty);
  return made;
}

Diagnostic diagnose_escapes(const Text& text, Span value) {
  const Span inside = inside_quotes(value);
  std::vector<const char*> bare;
  for (const char* at = inside.begin; at < inside.end; ++at) {
    if (*at == '\\' && at + 1 < inside.end && (at[1] == '\\' || at[1] == '"')) {
      ++at;
    } else if (*at == '\\' || *at == '"') {
      bare.push_back(at);
    }
  }
  const char* const first = bare.empty() ? value.begin : bare.front();
  Diagnostic made =
      diagnose(Code::tag_escape, {first, first + 1}, *first == '"' ? msg::bare_quote() : msg::bare_backslash());
  // In an unknown encoding, a backslash may be half of a character.
  if (to_utf8(inside.text()) != inside.text()) return made;
  const bool are_alike = std::ranges::all_of(bare, [&](const char* at) { return *at == *first; });
  const bool is_certain = are_alike && are_paired(inside) && inside.text().find("\"]") == std::string_view::npos &&
                          *text.skip_blanks(value.end) == ']' && inside.text().find("\\'") == std::string_view::npos;
  for (const char* const at : bare) made.fix(Span::at(at), "\\", certain_if(is_certain));
  return made;
}

}  // namespace pgncheck
