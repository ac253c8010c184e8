#pragma once

#include <optional>
#include <string_view>

#include "diagnostics/span.h"
#include "diagnostics/unicode.h"

namespace pgncheck {

// A place in a rule file or a grammar, with what the two have in common: blanks, comments, arrows and quotes.
class Cursor {
 public:
  explicit Cursor(Span text) : at_(text.begin), end_(text.end) {}

  const char* place() const { return at_; }
  std::string_view rest() const { return Span{at_, end_}.text(); }
  bool at_end() const { return at_ == end_; }
  // 0 at the end.
  char32_t character() const { return at_end() ? 0 : decode(at_, end_).code; }
  bool at_space() const;
  bool at_quote() const;
  bool at_arrow() const { return Cursor(*this).take_arrow(); }

  void step() { at_ += at_end() ? 0 : decode(at_, end_).size; }
  bool take(std::string_view text);
  bool take_arrow();
  // From a quote to its partner. If the line has none, it takes the rest of the line and gives nothing.
  std::optional<Span> take_quoted();
  // Also comments, which start with "#" or "//". True if it has passed the end of a line.
  bool skip_blanks();
  void skip_line();

 private:
  const char* at_;
  const char* end_;
};

// The text between a word's quotes, or the word if it has none.
std::string_view unquoted(std::string_view word);

}  // namespace pgncheck
