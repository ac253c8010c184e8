#include "app/teach/grammar/expression.h"

#include <algorithm>
#include <cassert>

#include "app/teach/grammar/messages.h"
#include "app/teach/grammar/notation_file.h"

namespace pgncheck {
namespace {

constexpr int deepest_group = 50;

bool is_one_of(char32_t code, std::u32string_view signs) { return signs.find(code) != std::u32string_view::npos; }

class RightSideReader {
 public:
  using Kind = Expression::Kind;

  RightSideReader(Cursor& cursor, NotationFile& faults) : cursor_(cursor), faults_(faults) {}

  // Alternatives → Sequence { "|" Sequence }
  Expression alternatives(Kind kind, int depth) {
    Expression whole{.kind = kind, .parts = {sequence(depth)}};
    while (!has_failed_ && goes_on(depth) && cursor_.take("|")) {
      after_bar_ = cursor_.place();
      whole.parts.push_back(sequence(depth));
    }
    return whole;
  }

 private:
  // Sequence → { symbol | "ε" | Group }
  Expression sequence(int depth) {
    Expression all{.kind = Kind::sequence};
    while (!has_failed_ && goes_on(depth) && cursor_.character() != '|') {
      const char32_t next = cursor_.character();
      if (depth > 0 && is_one_of(next, U")]}")) break;
      Expression item = is_one_of(next, U"([{") ? group(depth + 1) : symbol();
      if (item.text == "ε" || item.text == "ϵ" || item.text == "λ" || item.text == "epsilon") continue;
      all.text = {all.parts.empty() ? item.text.data() : all.text.data(), cursor_.place()};
      all.parts.push_back(std::move(item));
    }
    return all;
  }

  // Group → "(" Alternatives ")" | "[" Alternatives "]" | "{" Alternatives "}"
  Expression group(int depth) {
    const Span open{cursor_.place(), cursor_.place() + 1};
    cursor_.step();
    if (depth > deepest_group) return fail(open, msg::groups_too_deep(deepest_group));
    const std::size_t pair = std::string_view("([{").find(*open.begin);
    Expression inside = alternatives(pair == 0 ? Kind::choice : pair == 1 ? Kind::option : Kind::repetition, depth);
    if (!goes_on(depth) || !cursor_.take(std::string_view(")]}").substr(pair, 1)))
      return fail(open, msg::group_left_open(open));
    inside.text = {open.begin, cursor_.place()};
    return inside;
  }

  Expression symbol() {
    const char* const begin = cursor_.place();
    if (cursor_.take_arrow()) return fail({begin, cursor_.place()}, msg::second_arrow());
    if (is_one_of(cursor_.character(), U")]}")) return fail({begin, begin + 1}, msg::group_not_opened(*begin));
    if (cursor_.at_quote()) {
      const std::optional<Span> quoted = cursor_.take_quoted();
      if (!quoted) return fail({begin, cursor_.place()}, msg::quote_left_open());
      return unquoted(quoted->text()).empty() ? fail(*quoted, msg::empty_terminal())
                                              : Expression{.text = quoted->text()};
    }
    do {
      cursor_.step();
    } while (!cursor_.at_end() && !cursor_.at_space() && !is_one_of(cursor_.character(), U"()[]{}|\"“"));
    return {.text = {begin, cursor_.place()}};
  }

  // Moves to the next word, if the right side has one.
  bool goes_on(int depth) {
    Cursor ahead = cursor_;
    const bool is_on_new_line = ahead.skip_blanks();
    const bool is_joined = depth > 0 || cursor_.place() == after_bar_;
    if (ahead.at_end() || (is_on_new_line && ahead.character() != '|' && (!is_joined || starts_production(ahead))))
      return false;
    cursor_ = ahead;
    return true;
  }

  static bool starts_production(Cursor ahead) {
    while (!ahead.at_end() && !ahead.at_space() && !ahead.at_arrow()) ahead.step();
    return !ahead.skip_blanks() && ahead.at_arrow();
  }

  Expression fail(Span where, Message message) {
    if (!has_failed_) faults_.report(FaultKind::syntax, where, std::move(message));
    has_failed_ = true;
    cursor_.skip_line();
    return {.text = where.text()};
  }

  Cursor& cursor_;
  NotationFile& faults_;
  const char* after_bar_ = nullptr;
  bool has_failed_ = false;
};

std::string inner_notation(const Expression& item) {
  switch (item.kind) {
    case Expression::Kind::choice: return "( " + notation_of(item) + " )";
    case Expression::Kind::option: return "[ " + notation_of(item) + " ]";
    case Expression::Kind::repetition: return "{ " + notation_of(item) + " }";
    default: return notation_of(item);
  }
}

}  // namespace

std::string notation_of(const Expression& expression) {
  if (expression.kind == Expression::Kind::symbol) return printable(expression.text);
  std::string text;
  for (const Expression& part : expression.parts) {
    if (!text.empty()) text += expression.kind == Expression::Kind::sequence ? " " : " | ";
    text += inner_notation(part);
  }
  return text.empty() ? "ε" : text;
}

std::vector<std::string_view> symbols_of(const Expression& expression) {
  if (expression.kind == Expression::Kind::symbol) return {expression.text};
  std::vector<std::string_view> all;
  for (const Expression& part : expression.parts) std::ranges::copy(symbols_of(part), std::back_inserter(all));
  return all;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

Expression read_right_side(Cursor& cursor, NotationFile& faults) {
  return RightSideReader(cursor, faults).alternatives(Expression::Kind::choice, 0);
}

Expression read_expression(std::string_view notation) {
  NotationFile faults("", "");
  Cursor cursor(Span::of(notation));
  Expression right = read_right_side(cursor, faults);
  assert(!faults.has_errors());
  return right;
}

}  // namespace pgncheck
