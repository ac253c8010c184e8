#include "app/teach/rules/scanner.h"

#include <utility>

#include "lexer/bytes.h"

namespace pgncheck::rules {
namespace {

// As textbooks print them and as programmers type them. The longer of two alike comes first.
constexpr std::pair<std::string_view, std::string_view> sign_spellings[] = {
    {"<=", "<="}, {"≤", "<="},   {">=", ">="}, {"≥", ">="},  {"!=", "!="},     {"<>", "!="},     {"≠", "!="},
    {"==", "="},  {":=", "="},   {"←", "="},   {"++", "+"},  {"−", "-"},       {"–", "-"},       {"×", "*"},
    {"·", "*"},   {"&&", "and"}, {"∧", "and"}, {"||", "or"}, {"∨", "or"},      {"!", "not"},     {"¬", "not"},
    {"Σ", "Σ"},   {"∑", "Σ"},    {"…", "."},   {"÷", "/"},   {"✓", "require"}, {"✔", "require"},
};

bool continues_name(char32_t code) { return code == '_' || (code >= U'₀' && code <= U'₉') || is_letter_or_digit(code); }

std::pair<Word::Kind, std::string_view> take_word(Cursor& cursor) {
  using Kind = Word::Kind;
  if (cursor.at_end()) return {Kind::end, {}};
  if (cursor.take_arrow()) return {Kind::sign, "→"};
  if (cursor.at_quote()) return {cursor.take_quoted() ? Kind::text : Kind::open_text, {}};
  for (const auto& [written, usual] : sign_spellings) {
    if (cursor.take(written)) return {Kind::sign, usual};
  }
  if (is_digit(*cursor.place())) {
    while (!cursor.at_end() && is_digit(*cursor.place())) cursor.step();
    return {Kind::number, {}};
  }
  if (continues_name(cursor.character())) {
    while (continues_name(cursor.character())) cursor.step();
    return {Kind::name, {}};
  }
  cursor.step();
  return {Kind::sign, {}};
}

}  // namespace

Word scan(Cursor& cursor) {
  const bool starts_line = cursor.skip_blanks();
  const char* const begin = cursor.place();
  const auto [kind, usual] = take_word(cursor);
  const Span span{begin, cursor.place()};
  return {kind, span, usual.empty() ? span.text() : usual, starts_line};
}

}  // namespace pgncheck::rules
