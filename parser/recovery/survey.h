#pragma once

#include <vector>

#include "lexer/scanner.h"
#include "parser/recovery/matcher.h"

namespace pgncheck {

struct Parenthesis {
  const char* open = nullptr;
  const char* close = nullptr;  // a ")", a "}" typed in its place, or none
  bool is_variation = false;
};

// Readings to try when the parentheses of a game do not balance.
struct SurveyChoices {
  bool inner_braces_are_text = false;
  bool paren_closes_comment = false;  // "{text)"
  bool semicolon_is_text = false;     // "(1. e4; or 1. d4)"
};

// How the parentheses of one game pair up, and which are variations. One pass over its tokens, made only when the
// next few bytes do not tell.
struct Survey {
  SurveyChoices choices;
  std::vector<Parenthesis> parentheses;   // in order of opening
  std::vector<const char*> stray_closes;  // each ")" without a "("
  std::size_t unclosed = 0;
  const char* end = nullptr;  // at the game's result, or else at what follows the game
  bool met_inner_brace = false;
  bool met_doubtful_paren = false;
  bool met_doubtful_semicolon = false;

  std::size_t faults() const { return unclosed + stray_closes.size(); }
  const Parenthesis* find(const char* open) const;
};

Survey take_survey(const Scanner& scanner, Matchers& matchers, const char* from, SurveyChoices choices);

}  // namespace pgncheck
