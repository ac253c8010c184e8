#pragma once

// All that is known about the brackets of the current game. It looks ahead, and reports nothing.

#include <functional>
#include <optional>
#include <vector>

#include "lexer/partners.h"
#include "lexer/scanner.h"
#include "parser/attributes.h"

namespace pgncheck {

struct Parenthesis {
  const char* open = nullptr;
  const char* close = nullptr;  // a ")", a "}" typed in its place, or none
  bool is_variation = false;
};

// A "}" that closes nothing, and so ends a comment that lost its "{".
struct StrayBrace {
  const char* floor;  // that comment starts no earlier
  const char* close;
  const char* last_comment;                   // the last whole comment before it
  std::optional<std::uint32_t> number_after;  // the move number that the game goes on with

  // Whether the comment can start with `first`, at a move with this number.
  bool may_start_at(const Token& first, std::uint32_t number) const {
    return (last_comment < first.span.begin || first.is(TokenKind::word)) &&
           (!number_after || number + 1 >= *number_after);
  }
};

struct CommentEnd {
  enum class Kind : std::uint8_t { closed, at_first_brace, by_other_bracket, never };

  Kind kind;
  const char* limit;            // its closing bracket, or where moves resume
  const char* paren = nullptr;  // if it is never closed: a ")" that may be a mistyped "}"

  const char* end() const { return kind == Kind::never ? limit : limit + 1; }
};

// What one pass over a game's tokens finds. Each list is in file order.
struct BracketTable {
  std::vector<Parenthesis> parentheses;
  std::vector<const char*> left_open;  // each "(" and "{" that is never closed
  std::vector<const char*> stray_parens;
  std::vector<StrayBrace> stray_braces;
  std::vector<const char*> text_semicolons;  // "(1. e4; or 1. d4)"
  std::vector<const char*> dot_parens;       // "2) Nf3", in a game that starts "1) e4"
  bool paren_closes_comment = false;         // "{text)"
  const char* end = nullptr;                 // at the game's result, or else at what follows the game

  bool is_balanced() const { return left_open.empty() && stray_parens.empty() && stray_braces.empty(); }
  bool is_text(const char* semicolon) const {
    return std::binary_search(text_semicolons.begin(), text_semicolons.end(), semicolon);
  }
  bool is_dot(const char* paren) const { return std::binary_search(dot_parens.begin(), dot_parens.end(), paren); }
  const Parenthesis* find(const char* open) const;
  // The next one, if a comment that it ends can start as early as `from`.
  const StrayBrace* stray_brace(const char* from) const;
};

struct BracketTools {
  Partners& partners;
  // Whether the game that starts there is free of errors if a "{" that never closes inside a comment is text.
  std::function<bool(const char* game)> reads_cleanly;
};

class Brackets {
 public:
  Brackets(const Scanner& scanner, BracketTools tools) : scanner_(scanner), tools_(std::move(tools)) {}

  void begin_game(const char* at) {
    game_ = at;
    inner_braces_are_text_.reset();
    look_from(at);
  }
  // The next table starts here, which is outside all brackets.
  void look_from(const char* at) const {
    origin_ = at;
    table_.reset();
  }

  Partners& partners() const { return tools_.partners; }

  // It is made on the first call. Most games never need one.
  const BracketTable& table() const { return table_ ? *table_ : make_table(); }

  Parenthesis parenthesis(const char* open) const;
  // Where the variation's own bracket closes; null for the main line, or if it never does.
  const char* closer_of_line(const Line& line) const;
  // Whether the line, at `at`, is or stands in a variation that lacks its ")".
  bool is_never_closed(const Line& line, const char* at) const;

  CommentEnd comment(const char* open) const;
  Enclosure inside(const char* open, CommentEnd end) const;

 private:
  friend class BracketPass;

  const BracketTable& make_table() const;
  CommentEnd brace_comment(const char* open) const;

  const Scanner& scanner_;
  BracketTools tools_;
  const char* game_ = nullptr;
  mutable const char* origin_ = nullptr;
  mutable std::optional<bool> inner_braces_are_text_;
  mutable std::optional<BracketTable> table_;
};

// Nearly every variation shows itself by its first bytes, and then no table is needed.
inline bool opens_with_number(const Text& text, const char* open) {
  const char* at = open + 1;
  while (true) {
    while (is_blank(*at)) ++at;
    if (*at != '{') break;
    at = text.next(Mark::comment_stop, at + 1);
    if (*at++ != '}') return false;
  }
  if (!is_digit(*at)) return false;
  while (is_digit(*at)) ++at;
  return *at == '.' && !is_digit(at[1]);
}

}  // namespace pgncheck
