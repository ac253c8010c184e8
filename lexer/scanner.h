#pragma once

#include "lexer/move_heads.h"
#include "lexer/reading.h"
#include "lexer/text.h"
#include "lexer/token.h"

namespace pgncheck {

// Holds one token, and replaces it by the next. What a byte means depends on where it stands, so the parser says
// which kind of text comes next: movetext, a part of a tag, or the inside of a comment.
//
// The inline functions know the commonest spellings. They leave all else to the careful ones, which know every
// spelling and would give the same tokens by themselves. A copy of a scanner looks ahead.
class Scanner {
 public:
  Scanner(const Text& text, const Reading& reading) : text_(&text) { set_reading(reading); }

  const Token& token() const { return token_; }
  const Text& text() const { return *text_; }
  const Reading& reading() const { return reading_; }
  void set_reading(const Reading& reading) {
    reading_ = reading;
    head_mask_ = reading.language == &english ? 0 : ~std::uint32_t{0};
  }

  // Makes `span` the token. Scanning goes on after it.
  void put(TokenKind kind, Span span, Code flaw = Code::none) {
    token_.span = span;
    token_.kind = kind;
    token_.flaw = flaw;
  }

  void next() { next_from(token_.span.end); }
  void next_from(const char* at);
  void next_carefully(const char* at);

  void next_tag_name();
  void next_tag_value();
  void next_tag_close();

  // Unless `every_word` is wanted, prose that can hold no capture is passed over like white space.
  void next_in_comment(const Enclosure& inside, bool every_word);

 private:
  bool common_move(const char* at);
  bool common_number(const char* at);
  bool common_sign(const char* at);
  void next_uncommon(const char* at);

  bool scan_structure(const char* at);
  bool scan_result(const char* at);
  bool scan_move(const char* at);
  bool scan_number(const char* at);
  bool scan_nag(const char* at);
  bool scan_sign(const char* at);
  bool scan_punctuation(const char* at);
  void scan_word(const char* at);
  void put_number(Span span, std::uint32_t value, int dots, Code flaw = Code::none);
  Code outside_core() const { return reading_.dialect == Dialect::simple ? Code::not_core : Code::none; }

  void scan_tag_name(const char* at);
  void scan_tag_value(const char* at);
  void scan_tag_close(const char* at);

  void scan_in_comment(const Enclosure& inside, bool every_word);
  bool scan_comment_bracket(const char* at, const Enclosure& inside);
  bool scan_mention(const char* at, const char* limit);
  bool scan_comment_sign(const char* at, const char* limit);
  void scan_prose(const char* at, const char* limit);

  Token token_;
  const Text* text_;
  Reading reading_;
  std::uint32_t head_mask_ = 0;  // all ones in another language, so that no head is known
  Span known_plain_;             // text without a comment stop
};

[[gnu::always_inline]] inline void Scanner::next_from(const char* at) {
  Lead lead = lead_at(at);
  while (lead == Lead::blank) lead = lead_at(++at);
  if (lead == Lead::letter) {
    if (common_move(at)) return;
  } else if (lead == Lead::digit) {
    if (common_number(at)) return;
  } else if (*at == '{') {
    put(TokenKind::open_brace, {at, at + 1});
    return;
  }
  next_uncommon(at);
}

// Blanks, check signs, annotations and ")" are all below "-", so one subtraction finds the end of the word.
[[gnu::always_inline]] inline bool Scanner::common_move(const char* at) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const auto word = load<std::uint64_t>(at);
  const std::uint64_t ends = (word - each_byte * '-') & ~word & (each_byte * 0x80);
  const unsigned size = static_cast<unsigned>(std::countr_zero(ends | (std::uint64_t{1} << 63))) / 8;
  if (size - 2 > 3) return false;

  const auto square = static_cast<std::uint16_t>(load<std::uint16_t>(at + size - 2) - ('a' | '1' << 8));
  const std::uint32_t head = static_cast<std::uint32_t>(word) & ((1U << (8 * (size - 2))) - 1);
  const KnownHead& known = known_heads[head_slot(head)];
  if (((square & 0xF8F8) | (known.bytes ^ head) | head_mask_) != 0 || at[size] == '(') return false;

  put(TokenKind::move, {at, at + size});
  token_.move = {known.head, static_cast<std::uint8_t>(square), static_cast<std::uint8_t>(square >> 8)};
  return true;
}

// "7." to "999...", when a move follows.
[[gnu::always_inline]] inline bool Scanner::common_number(const char* at) {
  const char* end = at + 1;
  auto value = static_cast<std::uint32_t>(*at - '0');
  if (is_digit(*end)) {
    value = value * 10 + (*end++ - '0');
    if (is_digit(*end)) value = value * 10 + (*end++ - '0');
  }
  if (*end++ != '.') return false;
  const bool is_black = *end == '.' && end[1] == '.';
  if (is_black) end += 2;
  const char* after = end;
  while (lead_at(after) == Lead::blank) ++after;
  if (lead_at(after) != Lead::letter) return false;
  put_number({at, end}, value, is_black ? 3 : 1);
  return true;
}

inline void Scanner::put_number(Span span, std::uint32_t value, int dots, Code flaw) {
  put(TokenKind::number, span, flaw);
  token_.dots = static_cast<std::uint8_t>(dots);
  token_.ply = {value, dots > 1 ? Side::black : Side::white};
}

inline void Scanner::next_tag_name() {
  const char* const at = token_.span.end;
  const char* const end = text_->next(Mark::name_end, at);
  if (end == at) return scan_tag_name(at);
  put(TokenKind::tag_name, {at, end});
}

inline void Scanner::next_tag_value() {
  const char* const at = token_.span.end;
  if (at[0] == ' ' && at[1] == '"') {
    const char* const stop = text_->next(Mark::value_stop, at + 2);
    if (stop[0] == '"' && stop[1] == ']' && is_line_break(stop[2]))
      return put(TokenKind::tag_value, {at + 1, stop + 1});
  }
  scan_tag_value(at);
}

inline void Scanner::next_tag_close() {
  const char* const at = token_.span.end;
  if (at[0] != ']' || !is_line_break(at[1])) return scan_tag_close(at);
  put(TokenKind::close_tag, {at, at + 1});
}

inline void Scanner::next_in_comment(const Enclosure& inside, bool every_word) {
  if (!inside.is_plain || every_word) return scan_in_comment(inside, every_word);
  put(inside.closer_kind, inside.closer);
}

}  // namespace pgncheck
