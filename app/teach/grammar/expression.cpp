#include "app/teach/grammar/expression.h"

#include <span>

namespace pgncheck {
namespace {

// Takes words up to the closing bracket, or all of them.
Expression read_alternatives(Expression::Kind kind, std::span<const std::string_view>& words) {
  using Kind = Expression::Kind;
  Expression whole{.kind = kind, .parts = {{.kind = Kind::sequence}}};
  while (!words.empty()) {
    const std::string_view word = words.front();
    words = words.subspan(1);
    if (word == "]" || word == "}" || word == ")") break;
    std::vector<Expression>& items = whole.parts.back().parts;
    if (word == "|") {
      whole.parts.push_back({.kind = Kind::sequence});
    } else if (word == "[") {
      items.push_back(read_alternatives(Kind::option, words));
    } else if (word == "{") {
      items.push_back(read_alternatives(Kind::repetition, words));
    } else if (word == "(") {
      items.push_back(read_alternatives(Kind::choice, words));
    } else {
      items.push_back({.name = std::string(word)});
    }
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
  const std::vector<std::string_view> all = split(notation, ' ');
  std::span<const std::string_view> words(all);
  return read_alternatives(Expression::Kind::choice, words);
}

std::string notation_of(const Expression& expression) {
  using Kind = Expression::Kind;
  std::string inside;
  for (const Expression& part : expression.parts) {
    if (!inside.empty()) inside += expression.kind == Kind::sequence ? " " : " | ";
    inside += notation_of(part);
  }
  switch (expression.kind) {
    case Kind::symbol: return expression.name;
    case Kind::choice: return "( " + inside + " )";
    case Kind::option: return "[ " + inside + " ]";
    case Kind::repetition: return "{ " + inside + " }";
    default: return inside;
  }
}

}  // namespace pgncheck
