#pragma once

#include <functional>
#include <optional>

#include "parser/recovery/open_comment.h"
#include "parser/recovery/survey.h"

namespace pgncheck {

// How a comment ends.
struct CommentExtent {
  enum class Ending : std::uint8_t { closed, at_first_brace, by_other_bracket, never };

  Ending ending;
  const char* limit;  // its closing bracket, or where moves resume

  const char* end() const { return ending == Ending::never ? limit : limit + 1; }
};

// The parser's questions about the brackets of the current game. It looks ahead, and reports nothing.
class Brackets {
 public:
  using InnerBraceJudge = std::function<bool(const char* game)>;

  Brackets(const Scanner& scanner, Matchers& matchers) : scanner_(scanner), matchers_(matchers) {}

  void ask_about_inner_braces(InnerBraceJudge judge) { judge_ = std::move(judge); }

  void begin_game(const char* at) {
    game_ = at;
    matchers_.forget_stray_brace();
    inner_braces_are_text_.reset();
    look_from(at);
  }
  // Surveys start here, which is outside all brackets.
  void look_from(const char* at) {
    origin_ = at;
    survey_.reset();
  }
  void look_again() { survey_.reset(); }

  // Nearly every variation shows itself by its first bytes.
  bool opens_with_number(const char* open) const;
  Parenthesis parenthesis(const char* open);
  CommentExtent comment(const char* open);
  const Survey& survey();

  Matchers& matchers() { return matchers_; }

 private:
  bool inner_braces_are_text();

  const Scanner& scanner_;
  Matchers& matchers_;
  InnerBraceJudge judge_;
  const char* game_ = nullptr;
  const char* origin_ = nullptr;
  std::optional<bool> inner_braces_are_text_;
  std::optional<Survey> survey_;
};

inline bool Brackets::opens_with_number(const char* open) const {
  const char* at = open + 1;
  while (true) {
    while (is_blank(*at)) ++at;
    if (*at != '{') break;
    at = scanner_.text().next(Mark::comment_stop, at + 1);
    if (*at++ != '}') return false;
  }
  if (!is_digit(*at)) return false;
  while (is_digit(*at)) ++at;
  return *at == '.' && !is_digit(at[1]);
}

}  // namespace pgncheck
