#pragma once

#include <vector>

#include "lexer/text.h"

namespace pgncheck {

// Finds the partner of an opening bracket by counting brackets of its kind, up to the start of the next game.
// Answers depend on the text alone. Failures are remembered, so many open brackets still take linear time.
class Partners {
 public:
  explicit Partners(const Text& text) : text_(text) {}

  // Null if it has none.
  const char* of(const char* open);

 private:
  struct Failure {
    Span searched;
    std::vector<const char*> unclosed;  // all that are in `searched`
  };

  const Text& text_;
  Failure braces_;
  Failure parentheses_;
  std::vector<const char*> stack_;
};

}  // namespace pgncheck
