#pragma once

#include <optional>
#include <vector>

#include "lexer/text.h"
#include "lexer/token.h"

namespace pgncheck {

// Finds the partner of an opening bracket by counting brackets of its kind, up to the start of the next game.
// Answers depend on the text alone. Failures are remembered, so many open brackets still take linear time.
class Matcher {
 public:
  Matcher(const Text& text, char open, char close) : text_(text), open_(open), close_(close) {}

  const char* partner(const char* open);

 private:
  const char* next_candidate(const char* at) const;

  const Text& text_;
  char open_;
  char close_;
  std::vector<const char*> unclosed_;  // all that are in `searched_`
  Span searched_;
  std::vector<const char*> stack_;
};

// A "}" that closes nothing.
struct StrayBrace {
  const char* close;
  bool is_past_comment;                       // a whole comment stands before it
  std::optional<std::uint32_t> number_after;  // the move number that the game goes on with

  // Whether the comment that ends here can start with `first`, at a move with this number.
  bool may_start_at(const Token& first, std::uint32_t number) const {
    return (!is_past_comment || first.is(TokenKind::word)) && (!number_after || number + 1 >= *number_after);
  }
};

// What can be found out about brackets without knowing the game around them.
class Matchers {
 public:
  explicit Matchers(const Text& text) : braces(text, '{', '}'), parentheses(text, '(', ')'), text_(text) {}

  // The next one in the same game, from a place outside any comment.
  std::optional<StrayBrace> stray_brace(const char* from);

  // That search can depend on where it started, so no game may use another's.
  void forget_stray_brace() { without_stray_ = {}; }

  // Whether a ";" comment or "%" line at `at` would hide a ")".
  bool hides_paren(const char* at);

  Matcher braces;
  Matcher parentheses;

 private:
  const Text& text_;
  Span without_paren_;
  Span without_stray_;
  bool search_ended_ = false;
  const char* last_comment_ = nullptr;
  const char* stray_floor_ = nullptr;  // the start of the game that holds the stray brace
};

}  // namespace pgncheck
