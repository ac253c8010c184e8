#pragma once

#include <cstdint>
#include <initializer_list>

namespace pgncheck {

enum class TokenKind : std::uint8_t {
  end,
  number,  // with its dots
  move,
  garbled_move,  // a word that recovery lets stand for a move
  check,
  en_passant,
  annotation,
  nag,
  result,
  open_tag,
  tag_name,
  tag_value,
  close_tag,
  open_brace,
  close_brace,
  open_paren,
  close_paren,
  semicolon,
  line_end,     // closes a ";" comment
  escape_line,  // a line that starts with "%"
  command,      // [%clk 0:05:00]
  punctuation,  // a comma, loose dots or an unusual space; in a comment, any sign that lets a run of moves go on
  word,
};

class TokenSet {
 public:
  constexpr TokenSet(std::initializer_list<TokenKind> kinds) {
    for (const TokenKind kind : kinds) bits_ |= 1U << static_cast<int>(kind);
  }
  constexpr bool has(TokenKind kind) const { return (bits_ >> static_cast<int>(kind)) & 1; }

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace pgncheck
