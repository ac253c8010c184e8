#pragma once

#include "lexer/reading.h"
#include "lexer/spelling/move_heads.h"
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
  const HeadTable& heads() const { return *heads_; }
  void set_reading(const Reading& reading) {
    reading_ = reading;
    heads_ = reading.language == &english ? &english_heads : &no_heads;
  }

  // Makes `span` the token. Scanning goes on after it.
  void put(TokenKind kind, Span span, Code flaw = Code::none) {
    token_.span = span;
    token_.kind = kind;
    token_.flaw = flaw;
  }

  void put(Span span, const MoveSpelling& move, Code flaw = Code::none) {
    put(TokenKind::move, span, flaw);
    token_.move = move;
  }

  void put(const Token& token) { token_ = token; }
  void attach_to(Ply move) { token_.ply = move; }

  // Moves on by at least one byte, unless the text has ended.
  void next() { next_from(std::min(std::max(token_.span.end, token_.span.begin + 1), text_->end())); }
  void next_from(const char* at);
  void next_carefully(const char* at);

  [[gnu::always_inline]] void next_inline() { scan(token_.span.end); }
  void next_tag_name();
  void next_tag_value();
  void next_tag_close();
  void next_after_tag();

  // At a "{": moves past its comment, if that holds no capture and no bracket.
  bool next_after_plain_comment();

  // Unless `every_word` is wanted, prose that can hold no capture is passed over like white space.
  void next_in_comment(const Enclosure& inside, bool every_word);

 private:
  void scan(const char* at);
  bool common_move(const char* at);
  bool common_move_with_sign(const char* at);
  void put_move(Span span, std::uint64_t spelling);
  bool common_number(const char* at);
  bool finish_common_number(Span span, std::uint32_t value, int dots);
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

  const char* pass_prose(const char* at, const char* limit);
  bool scan_comment_bracket(const char* at, const Enclosure& inside);
  bool scan_mention(const char* at, const char* limit);
  bool scan_comment_sign(const char* at, const char* limit);
  void scan_prose(const char* at, const char* limit);

  Token token_;
  const Text* text_;
  Reading reading_;
  const HeadTable* heads_ = nullptr;
  Span known_plain_;  // text without a comment stop
};

[[gnu::always_inline]] inline void Scanner::scan(const char* at) {
  // One test for a space and a line feed, because where lines wrap cannot be predicted.
  if (is_blank_at(at)) [[likely]]
    ++at;
  while (true) {
    if (is_from_a(*at)) {
      if (*at == '{') return put(TokenKind::open_brace, {at, at + 1});
      if (common_move(at)) [[likely]]
        return;
      break;
    }
    if (digit_at(at) < 10) [[likely]] {
      if (common_number(at)) [[likely]]
        return;
      break;
    }
    if (!is_blank_at(at)) break;
    ++at;
  }
  next_uncommon(at);
}

// Blanks, check signs, "!" and ")" are all below "-", so one subtraction finds the end of the word.
[[gnu::always_inline]] inline bool Scanner::common_move(const char* at) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  constexpr std::uint64_t sixth_byte = std::uint64_t{0x80} << 40;
  const std::uint64_t ends = (each_byte * (0x80 + ',') - load<std::uint64_t>(at)) & (each_byte * 0x80);
  const auto end_bit = static_cast<unsigned>(std::countr_zero(ends | sixth_byte));
  const char* const end = at + end_bit / 8;
  const std::uint64_t spelling = look_up_move(*heads_, at, end_bit - 7);
  if (!is_plain_spelling(spelling) || !follows_moves[byte_at(end)] || end[1] == '=') [[unlikely]]  // "e8+=Q"
    return false;
  put_move({at, end}, spelling);
  return true;
}

[[gnu::always_inline]] inline void Scanner::put_move(Span span, std::uint64_t spelling) {
  put(TokenKind::move, span);
  std::memcpy(static_cast<void*>(&token_.move), &spelling, sizeof spelling);  // as one store, not eight
}

// "7." to "999...", when a move follows.
[[gnu::always_inline]] inline bool Scanner::common_number(const char* at) {
  const char* dot = at + 1;
  std::uint32_t value = digit_at(at);
  if (digit_at(dot) < 10) [[likely]]
    value = value * 10 + digit_at(dot++);
  if (*dot != '.') [[unlikely]] {
    if (digit_at(dot) >= 10 || dot[1] != '.') return false;
    value = value * 10 + digit_at(dot++);
  }
  if (dot[1] != '.') [[likely]]
    return finish_common_number({at, dot + 1}, value, 1);
  return dot[2] == '.' && finish_common_number({at, dot + 3}, value, 3);
}

// More dots may follow, or the digits of a decimal.
[[gnu::always_inline]] inline bool Scanner::finish_common_number(Span span, std::uint32_t value, int dots) {
  const char* after = span.end;
  if (is_blank_at(after)) ++after;
  if (!is_from_a(*after)) [[unlikely]] {
    while (is_blank_at(after)) ++after;
    if (!is_from_a(*after)) return false;
  }
  put_number(span, value, dots);
  return true;
}

inline void Scanner::put_number(Span span, std::uint32_t value, int dots, Code flaw) {
  put(TokenKind::number, span, flaw);
  token_.dots = static_cast<std::uint8_t>(dots);
  token_.ply = {value, dots > 1 ? Side::black : Side::white};
}

[[gnu::always_inline]] inline void Scanner::next_tag_name() {
  const char* const at = token_.span.end;
  const char* const end = text_->next(Mark::name_end, at);
  if (end == at) [[unlikely]]
    return scan_tag_name(at);
  put(TokenKind::tag_name, {at, end});
}

inline void Scanner::next_tag_value() {
  const char* const at = token_.span.end;
  if (at[0] == ' ' && at[1] == '"') [[likely]] {
    const char* const stop = text_->next(Mark::value_stop, at + 2);
    if (stop[0] == '"' && stop[1] == ']' && is_line_break(stop[2])) [[likely]]
      return put(TokenKind::tag_value, {at + 1, stop + 1});
  }
  scan_tag_value(at);
}

inline void Scanner::next_tag_close() {
  const char* const at = token_.span.end;
  if (at[0] != ']' || !is_line_break(at[1])) [[unlikely]]
    return scan_tag_close(at);
  put(TokenKind::close_tag, {at, at + 1});
}

inline void Scanner::next_after_tag() {
  const char* const line_end = token_.span.end;
  const char* const at = line_end + (*line_end == '\r' ? 2 : 1);
  if (at[-1] != '\n' || at[0] != '[' || !is_letter(at[1])) [[unlikely]]
    return next_from(line_end);
  put(TokenKind::open_tag, {at, at + 1});
}

[[gnu::always_inline]] inline bool Scanner::next_after_plain_comment() {
  const char* const stop = text_->next(Mark::comment_stop, token_.span.end);
  if (*stop != '}') [[unlikely]]
    return false;
  scan(token_.span.end = stop + 1);  // the careful path asks what a token touches
  return true;
}

}  // namespace pgncheck
