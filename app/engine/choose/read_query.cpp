// A recursive-descent parser of queries. A value needs no quotes, so "and" and "or" end it only where a whole
// condition follows.

#include <fmt/format.h>

#include "app/engine/choose/query.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct QuerySign {
  std::string_view text;
  GameCondition::Operator op;
  bool is_negated = false;
};

constexpr QuerySign query_signs[] = {
    {"=", GameCondition::Operator::equal},    {"!=", GameCondition::Operator::equal, true},
    {"<", GameCondition::Operator::less},     {"<=", GameCondition::Operator::at_most},
    {">", GameCondition::Operator::greater},  {">=", GameCondition::Operator::at_least},
    {"~", GameCondition::Operator::contains}, {"!~", GameCondition::Operator::contains, true}};

constexpr std::pair<std::string_view, std::string_view> other_signs[] = {
    {"==", "="}, {"===", "="}, {":", "="},   {"is", "="},  {"eq", "="},  {"<>", "!="}, {"!==", "!="},     {"=!", "!="},
    {"≠", "!="}, {"ne", "!="}, {"=>", ">="}, {"≥", ">="},  {"=<", "<="}, {"≤", "<="},  {"contains", "~"}, {"like", "~"},
    {"=~", "~"}, {"~=", "~"},  {"~~", "~"},  {"has", "~"}, {"gt", ">"},  {"lt", "<"},  {"~!", "!~"}};
constexpr std::string_view sign_bytes = "=!<>~:";
constexpr std::string_view name_ends = "=!<>~: \t\r\n)";
constexpr std::pair<std::string_view, std::string_view> value_quotes[] = {
    {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

// Each of these four takes a text without white space at its start.

// What follows the word, if the text starts with it.
std::optional<std::string_view> after_word(std::string_view text, std::string_view word) {
  if (!is_same_name(text.substr(0, word.size()), word)) return std::nullopt;
  text.remove_prefix(word.size());
  const bool ends_word = text.empty() || is_blank(text.front()) || text.front() == '(' || !is_letter(word.front());
  // Before an operator it is the name of a tag.
  return ends_word && trimmed(text).find_first_of(sign_bytes) != 0 ? std::optional(trimmed(text)) : std::nullopt;
}

std::optional<std::string_view> after_joint(std::string_view text, Query::Joint joint) {
  const std::optional<std::string_view> rest = after_word(text, joint == Query::Joint::all ? "and" : "or");
  return rest ? rest : after_word(text, joint == Query::Joint::all ? "&&" : "||");
}

std::optional<std::string_view> after_any_joint(std::string_view text) {
  const std::optional<std::string_view> rest = after_joint(text, Query::Joint::all);
  return rest ? rest : after_joint(text, Query::Joint::any);
}

bool starts_condition(std::string_view text) {
  while (text.starts_with('(') || after_word(text, "not"))
    text = text.starts_with('(') ? trimmed(text.substr(1)) : *after_word(text, "not");
  const std::optional<std::string_view> after_has = after_word(text, "has");
  text = after_has.value_or(text);
  const std::size_t name_size = std::min(text.find_first_of(name_ends), text.size());
  text = trimmed(text.substr(name_size));
  if (name_size == 0) return false;
  if (after_has) return text.empty() || text.starts_with(')') || after_any_joint(text);
  return text.substr(0, text.find_first_not_of(sign_bytes)).find_first_of("=<>~") != std::string_view::npos;
}

class QueryReader {
 public:
  explicit QueryReader(std::string_view text) : whole_(text), rest_(trimmed(text)) {}

  Query read() {
    Query made = query();
    if (!rest_.empty()) fail(next_word(), rest_.starts_with(')') ? msg::query_bracket_stray() : msg::expected_joint());
    return made;
  }

 private:
  static constexpr int deepest = 200;

  // Query → Term { "or" Term }
  Query query() {
    Query any(Query::Joint::any);
    any.add(term());
    while (accept(after_joint(rest_, Query::Joint::any))) any.add(term());
    return any;
  }

  // Term → Factor { "and" Factor }
  Query term() {
    Query all(Query::Joint::all);
    all.add(factor());
    while (accept(after_joint(rest_, Query::Joint::all))) all.add(factor());
    return all;
  }

  // Factor → { "not" } ( "(" Query ")" | Condition )
  Query factor() {
    bool is_negated = false;
    while (accept(after_word(rest_, "not"))) is_negated = !is_negated;
    Query made = rest_.starts_with('(') ? bracket() : condition();
    if (is_negated) made.negate();
    return made;
  }

  Query bracket() {
    const std::string_view open = take(1);
    if (++depth_ > deepest) fail(open, msg::query_too_deep());
    is_compound_ = true;
    Query inside = query();
    if (rest_.empty()) fail(open, msg::query_bracket_open());
    if (!rest_.starts_with(')')) fail(next_word(), msg::expected_joint());
    take(1);
    --depth_;
    return inside;
  }

  // Condition → "has" name | name operator value { "|" value }
  Query condition() {
    if (const std::optional<std::string_view> after = after_word(rest_, "has"); after && !after->empty()) {
      rest_ = *after;
      return Query(read_condition(whole_, {.name = name(), .op = GameCondition::Operator::is_given}));
    }
    WrittenCondition written{.name = name()};
    const QuerySign& sign = read_sign_into(written);
    if (rest_.empty()) fail(rest_, msg::condition_without_value(written.sign));
    const std::optional<std::string_view> quoted = quoted_value();
    written.is_quoted = quoted.has_value();
    Query any(Query::Joint::any);
    for (const std::string_view value : quoted ? std::vector{*quoted} : alternatives_in(bare_value())) {
      if (value.empty() && !quoted) fail(value, msg::condition_without_value(written.sign));
      written.value = value;
      GameCondition made = read_condition(whole_, written);
      made.written = printable(fmt::format("{} {} {}", written.name, sign.text.substr(sign.is_negated ? 1 : 0), value));
      any.add(Query(std::move(made)));
    }
    if (sign.is_negated) any.negate();
    return any;
  }

  std::string_view name() {
    const std::string_view taken = take(rest_.find_first_of(name_ends));
    if (taken.empty()) fail(rest_.substr(0, 1), msg::condition_without_name());
    if (taken.find_first_of("\"'[](") != std::string_view::npos) fail(taken, msg::condition_name_quoted());
    return taken;
  }

  const QuerySign& read_sign_into(WrittenCondition& written) {
    if (rest_.empty() || rest_.starts_with(')') || after_any_joint(rest_))
      fail(rest_.substr(0, 0), msg::condition_without_operator());
    const std::size_t signs = rest_.find_first_not_of(sign_bytes);
    written.sign = take(signs != 0 ? signs : next_word().size());
    std::string all;
    for (const QuerySign& sign : query_signs) {
      written.op = sign.op;
      if (sign.text == written.sign) return sign;
      all.append(all.empty() ? "" : " ").append(sign.text);
    }
    for (const auto& [other, meant] : other_signs) {
      if (is_same_name(other, written.sign)) fail(written.sign, msg::not_an_operator(excerpt(written.sign)), meant);
    }
    fail(written.sign, msg::expected_operator(all, excerpt(written.sign)));
  }

  // A quote is only a letter in 't Hooft, and in "Fog" Open.
  std::optional<std::string_view> quoted_value() {
    for (const auto& [open, close] : value_quotes) {
      if (!rest_.starts_with(open)) continue;
      const std::size_t first_close = rest_.find(close, open.size());
      if (first_close == std::string_view::npos && open == "\"") fail(rest_.substr(0, 1), msg::condition_quote_open());
      for (std::size_t end = first_close; end != std::string_view::npos; end = rest_.find(close, end + 1)) {
        const std::string_view after = trimmed(rest_.substr(end + close.size()));
        if (!after.empty() && !after.starts_with(')') && !after_any_joint(after) && !starts_condition(after)) continue;
        const std::string_view inside = trimmed(rest_.substr(open.size(), end - open.size()));
        rest_ = after;
        return inside;
      }
    }
    return std::nullopt;
  }

  std::string_view bare_value() {
    std::size_t end = 0;
    for (int open = 0; end < rest_.size(); ++end) {
      const char byte = rest_[end];
      if (byte == ')' && open == 0 && is_compound_) break;
      open += byte == '(' ? 1 : byte == ')' && open > 0 ? -1 : 0;
      if (end == 0 || is_blank(byte) || !(is_blank(rest_[end - 1]) || byte == '&' || byte == '|')) continue;
      const std::optional<std::string_view> after = after_any_joint(rest_.substr(end));
      if (after && starts_condition(*after)) break;
    }
    return trimmed(take(end));
  }

  // A bar with a space beside it is text, as in the names of many online events.
  static std::vector<std::string_view> alternatives_in(std::string_view value) {
    const bool is_text = value.find(" |") != std::string_view::npos || value.find("| ") != std::string_view::npos;
    return is_text ? std::vector{value} : parts_of(value, '|');
  }

  bool accept(std::optional<std::string_view> rest) {
    is_compound_ |= rest.has_value();
    rest_ = rest.value_or(rest_);
    return rest.has_value();
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_ = trimmed(rest_.substr(taken.size()));
    return taken;
  }

  std::string_view next_word() const { return rest_.substr(0, rest_.find_first_of(" \t\r\n")); }

  [[noreturn]] void fail(std::string_view part, const Message& message, std::string_view meant = {}) const {
    refuse_part(whole_, part, message, meant);
  }

  std::string_view whole_;
  std::string_view rest_;
  int depth_ = 0;
  bool is_compound_ = false;  // or else a ")" in a value needs no partner
};

}  // namespace

Query read_query(std::string_view text) { return QueryReader(text).read(); }

Query position_query(std::string_view fen) {
  GameCondition made = read_condition(fen, {.name = "position", .value = fen, .op = GameCondition::Operator::equal});
  made.written = "position = " + printable(fen);
  return Query(std::move(made));
}

}  // namespace pgncheck
