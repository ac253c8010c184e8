#pragma once

// Sentences of the core grammar: how they are derived, how they are judged, and how they are written as text. None of
// it uses the parser.

#include <string>
#include <string_view>
#include <vector>

#include "app/teach/grammar/ll1.h"
#include "app/teach/suite/test_case.h"

namespace pgncheck::suite {

struct Lexeme {
  std::string_view terminal;
  std::string text;
  std::uint64_t number = 0;  // of N. and N...
};

using Sentence = std::vector<Lexeme>;

inline bool opens_comment(std::string_view terminal) { return terminal == R"("{")" || terminal == R"("(")"; }
inline bool closes_comment(std::string_view terminal) { return terminal == R"("}")" || terminal == R"x(")")x"; }
inline bool is_result(std::string_view terminal) { return terminal.find('-') != std::string_view::npos; }

// Whether the LL(1) table accepts it, and its turns meet their conditions. Inside a comment only the brackets matter.
bool is_in_language(const Sentence& sentence, const Ll1Analysis& table);

Counts captures_of(const Sentence& sentence);
std::string text_of(const Sentence& sentence);

}  // namespace pgncheck::suite
