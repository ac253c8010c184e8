#include "app/teach/grammar/expression.h"

#include <algorithm>

namespace pgncheck {
namespace {

using NextWord = std::vector<std::string_view>::const_iterator;

// Takes words up to the closing bracket, or all of them.
Expression read_alternatives(Expression::Kind kind, NextWord& next, NextWord end) {
  using Kind = Expression::Kind;
  Expression whole{.kind = kind, .parts = {{.kind = Kind::sequence}}};
  while (next != end) {
    const std::string_view word = *next++;
    if (word == "]" || word == "}" || word == ")") break;
    if (word == "|") {
      whole.parts.push_back({.kind = Kind::sequence});
      continue;
    }
    Expression& sequence = whole.parts.back();
    sequence.parts.push_back(word == "["   ? read_alternatives(Kind::option, next, end)
                             : word == "{" ? read_alternatives(Kind::repetition, next, end)
                             : word == "(" ? read_alternatives(Kind::choice, next, end)
                                           : Expression{.text = word});
    const std::string_view last = next[-1];
    sequence.text = {sequence.text.empty() ? word.data() : sequence.text.data(), last.data() + last.size()};
  }
  return whole;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

Expression read_expression(std::string_view notation) {
  const std::vector<std::string_view> words = split(notation, ' ');
  auto next = words.begin();
  return read_alternatives(Expression::Kind::choice, next, words.end());
}

}  // namespace pgncheck
