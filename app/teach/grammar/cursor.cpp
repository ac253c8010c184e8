#include "app/teach/grammar/cursor.h"

#include "lexer/bytes.h"

namespace pgncheck {
namespace {

// Word processors and PDF files curl the quotes.
bool is_double_quote(char32_t code) { return code == '"' || code == U'“' || code == U'”' || code == U'„'; }
bool is_single_quote(char32_t code) { return code == '\'' || code == U'‘' || code == U'’'; }

}  // namespace

bool Cursor::at_space() const {
  const char32_t code = character();
  if (code < 0x80) return is_blank(static_cast<char>(code)) || code == end_of_dos_file;
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000 ||
         code == byte_order_mark;
}

bool Cursor::at_quote() const { return is_double_quote(character()) || is_single_quote(character()); }

bool Cursor::take(std::string_view text) {
  const bool is_there = rest().starts_with(text);
  if (is_there) at_ += text.size();
  return is_there;
}

bool Cursor::take_arrow() { return take("→") || take("->") || take("-->") || take("⟶") || take("::="); }

std::optional<Span> Cursor::take_quoted() {
  const char* const begin = at_;
  const auto closes = is_double_quote(character()) ? is_double_quote : is_single_quote;
  for (step(); !at_end() && !is_line_break(*at_); step()) {
    if (closes(character())) {
      step();
      return Span{begin, at_};
    }
    if (*at_ == '\\' && at_ + 1 < end_ && !is_line_break(at_[1])) step();
  }
  return std::nullopt;
}

bool Cursor::skip_blanks() {
  bool has_passed_line = false;
  while (true) {
    if (rest().starts_with('#') || rest().starts_with("//")) skip_line();
    if (!at_space()) return has_passed_line;
    has_passed_line |= is_line_break(*at_);
    step();
  }
}

void Cursor::skip_line() {
  while (!at_end() && !is_line_break(*at_)) ++at_;
}

std::string_view unquoted(std::string_view word) {
  const Span all = Span::of(word);
  Cursor cursor(all);
  if (!cursor.at_quote()) return word;
  cursor.step();
  return Span{cursor.place(), all.end - decode_before(cursor.place(), all.end).size}.text();
}

}  // namespace pgncheck
