#pragma once

#include "diagnostics/code.h"
#include "diagnostics/span.h"
#include "lexer/outcome.h"
#include "lexer/ply.h"
#include "lexer/spelling/move_spelling.h"
#include "lexer/token_kind.h"

namespace pgncheck {

// What the parser keeps of a move token while it reads the Suffix.
struct WrittenMove {
  Span span;
  PackedSpelling spelling;
};

// A token with an empty span stands for one that the text lacks.
struct Token {
  Span span;
  TokenKind kind = TokenKind::end;
  Code flaw = Code::none;  // reported when the parser takes the token, not when it only looks at it
  std::uint8_t dots = 0;   // of a number
  Outcome outcome = Outcome::missing;
  char check_sign = 0;  // "+" or "#", however it is spelled
  Ply ply;              // of a number: Black's with two or more dots; of a NAG that the parser takes: its move's
  MoveSpelling move;

  bool is(TokenKind wanted) const { return kind == wanted; }
  bool is(TokenSet wanted) const { return wanted.has(kind); }
  std::string_view text() const { return span.text(); }
  // What a number says where `expected` is to move. Without dots it is for either side.
  Ply ply_for(Ply expected) const { return dots == 0 ? ply.with(expected.side()) : ply; }
  WrittenMove written_move() const { return {{span.begin, span.end}, PackedSpelling::of(move)}; }
};

// The inside of a comment, as the scanner must know it.
struct Enclosure {
  const char* limit = nullptr;  // where the comment's text ends
  Span closer;                  // its closing bracket; empty if it has none
  TokenKind closer_kind = TokenKind::close_brace;
  bool braces_nest = false;
  bool parentheses_nest = false;
  bool ends_at_limit = true;  // false for an inner comment, whose end is found by counting brackets
};

}  // namespace pgncheck
