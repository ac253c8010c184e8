#pragma once

#include <map>
#include <vector>

#include "lexer/text.h"

namespace pgncheck {

// Finds the partner of an opening bracket by counting brackets of its kind, up to the start of the next game.
// Answers depend on the text alone. Failures and distant partners are remembered, so many brackets still take linear
// time.
class Partners {
 public:
  explicit Partners(const Text& text) : text_(text) {}

  // Null if it has none.
  const char* of(const char* open);
  // Whether a search has come to the end of the text, so that more text could change its answer.
  bool has_run_out() const { return has_run_out_; }

 private:
  struct Failure {
    Span searched;
    std::vector<const char*> unclosed;  // all that are in `searched`
  };

  const Text& text_;
  Failure braces_;
  Failure parentheses_;
  std::map<const char*, const char*> distant_;  // pairs of parentheses with no line of tags between them
  std::vector<const char*> stack_;
  bool has_run_out_ = false;
};

}  // namespace pgncheck
