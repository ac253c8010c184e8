// From the text of a condition to its parts.

#include <fmt/format.h>

#include "app/engine/choose/condition.h"
#include "app/engine/choose/messages.h"
#include "diagnostics/nearest.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// In the order of their enumerations.
constexpr std::array<std::string_view, 5> field_names = {"player", "plies", "captures", "winner", "valid"};
constexpr std::array<std::string_view, 7> operator_signs = {"=", "!=", "<", "<=", ">", ">=", "~"};

constexpr std::pair<std::string_view, std::string_view> other_signs[] = {
    {"==", "="}, {"===", "="}, {":", "="},   {"is", "="},  {"eq", "="},  {"<>", "!="}, {"!==", "!="},     {"=!", "!="},
    {"≠", "!="}, {"ne", "!="}, {"=>", ">="}, {"≥", ">="},  {"=<", "<="}, {"≤", "<="},  {"contains", "~"}, {"like", "~"},
    {"=~", "~"}, {"~=", "~"},  {"~~", "~"},  {"has", "~"}, {"gt", ">"},  {"lt", "<"}};
constexpr std::string_view sign_bytes = "=!<>~:";

Message with_hint(const Message& message, std::string_view meant) {
  return meant.empty() ? message : msg::query_with_hint(message, meant);
}

class ConditionReader {
 public:
  explicit ConditionReader(std::string_view text) : whole_(text), rest_(trimmed(text)) {}

  GameCondition read() {
    read_name();
    read_operator();
    read_value();
    return made_;
  }

 private:
  using Field = GameCondition::Field;
  using Operator = GameCondition::Operator;
  using Scale = GameCondition::Scale;

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_ = trimmed(rest_.substr(taken.size()));
    return taken;
  }

  [[noreturn]] void fail(std::string_view part, const Message& message, std::string_view meant = {}) const {
    throw QueryError(with_hint(message, meant), whole_, part, std::string(meant));
  }

  void read_name() {
    made_.name = take(rest_.find_first_of("=!<>~: \t"));
    if (made_.name.empty()) fail(rest_.substr(0, 1), msg::condition_without_name());
    if (made_.name.find_first_of("\"'[]()") != std::string::npos)
      fail(trimmed(whole_).substr(0, made_.name.size()), msg::condition_name_quoted());
    const auto is_named = [&](std::string_view name) { return is_same_name(name, made_.name); };
    made_.field = static_cast<Field>(std::ranges::find_if(field_names, is_named) - field_names.begin());
    if (made_.name == "capture_count") made_.field = Field::captures;
  }

  void read_operator() {
    if (rest_.empty()) fail(rest_, msg::condition_without_operator());
    const std::size_t signs = rest_.find_first_not_of(sign_bytes);
    sign_ = take(signs != 0 ? signs : rest_.find_first_of(" \t"));
    const auto known = std::ranges::find(operator_signs, sign_);
    made_.op = static_cast<Operator>(known - operator_signs.begin());
    if (known != operator_signs.end()) return;
    for (const auto& [other, meant] : other_signs) {
      if (is_same_name(other, sign_)) fail(sign_, msg::not_an_operator(excerpt(sign_)), meant);
    }
    fail(sign_, msg::expected_operator(fmt::to_string(fmt::join(operator_signs, " ")), excerpt(sign_)));
  }

  // An unquoted "Tal and Black = Keres" is surely no name.
  void refuse_second_condition() const {
    for (const std::string_view joint : {" and ", " AND ", "&&", " or ", " OR ", "||"}) {
      const std::size_t at = rest_.find(joint);
      if (at != std::string_view::npos && rest_.find_first_of("=<>~", at) != std::string_view::npos)
        fail(trimmed(rest_.substr(at, joint.size())), msg::second_condition());
    }
  }

  std::string_view unquoted_value() const {
    if (rest_.empty()) fail(rest_, msg::condition_without_value(sign_));
    const char quote = rest_.front();
    if (quote == '"' || quote == '\'') {
      const std::size_t close = rest_.find(quote, 1);
      if (close == rest_.size() - 1) return trimmed(rest_.substr(1, close - 1));
      if (close == std::string_view::npos && quote == '"') fail(rest_.substr(0, 1), msg::condition_quote_open());
    }
    refuse_second_condition();
    return rest_;
  }

  void read_value() {
    const std::string_view value = unquoted_value();
    made_.text = made_.op == Operator::contains ? case_folded(value) : to_utf8(value);
    switch (made_.field) {
      case Field::winner: return read_word(value, std::array<std::string_view, 4>{"white", "black", "draw", "none"});
      case Field::valid: return read_word(value, std::array<std::string_view, 2>{"true", "false"});
      case Field::plies:
      case Field::captures:
        if (made_.op == Operator::contains) fail(sign_, msg::count_is_not_text(made_.name), "=");
        return read_on(Scale::number, value);
      case Field::player: return;
      case Field::tag: return read_tag_value(value);
    }
  }

  void read_word(std::string_view value, std::span<const std::string_view> words) {
    const std::string choices = fmt::to_string(fmt::join(words, ", "));
    const Message wanted = msg::word_is_one_of(made_.name, choices);
    if (made_.op > Operator::unequal) fail(sign_, msg::word_has_no_order(made_.name, choices), "=");
    made_.text = case_folded(value);
    if (std::ranges::find(words, made_.text) != words.end()) return;
    constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
        {"1-0", "white"}, {"0-1", "black"}, {"1/2-1/2", "draw"}, {"*", "none"}, {"null", "none"},
        {"yes", "true"},  {"1", "true"},    {"no", "false"},     {"0", "false"}};
    for (const auto& [synonym, word] : synonyms) {
      if (synonym == made_.text && std::ranges::find(words, word) != words.end()) fail(value, wanted, word);
    }
    fail(value, wanted, nearest_name(value, words));
  }

  void read_tag_value(std::string_view value) {
    const std::string name = case_folded(made_.name);
    if (made_.op == Operator::contains || name == "white" || name == "black") return;
    if (is_unknown_value(value) && made_.op <= Operator::unequal) return;
    const bool is_full_date = value.size() >= 8 && std::ranges::count_if(value, is_digit) + 2 == std::ssize(value);
    if (name == "round" && value.find_first_not_of("0123456789.") == std::string_view::npos) {
      read_on(Scale::round, value);
    } else if (name.ends_with("date") || (is_full_date && !read_decimal(value) && read_date(value))) {
      if (!read_date(value)) fail(value, msg::date_needs_year_first());
      read_on(Scale::date, value);
    } else if (read_decimal(value) || (name.ends_with("elo") && value != "-")) {
      read_on(Scale::number, value);
    }
  }

  void read_on(Scale scale, std::string_view value) {
    const std::optional<GameCondition::Range> range = range_on(scale, value);
    if (!range) {
      std::string digits;
      std::ranges::copy_if(value, std::back_inserter(digits), [](char byte) { return byte != ',' && byte != ' '; });
      fail(value, msg::condition_needs_number(printable(made_.name), scale == Scale::date, excerpt(value)),
           read_count(digits) ? digits : "");
    }
    made_.scale = scale;
    made_.range = *range;
  }

  std::string_view whole_;
  std::string_view rest_;
  std::string_view sign_;
  GameCondition made_;
};

}  // namespace

GameCondition read_condition(std::string_view text) { return ConditionReader(text).read(); }

Message absent_tag_message(std::string_view name) {
  std::vector<std::string_view> names(seven_tag_roster.begin(), seven_tag_roster.end());
  names.insert(names.end(), std::begin(other_tag_names), std::end(other_tag_names));
  names.insert(names.end(), field_names.begin(), field_names.end());
  const std::string_view meant = is_same_name(name, "Elo") ? "WhiteElo" : nearest_name(name, names);
  return with_hint(msg::no_game_has_tag(excerpt(name)), is_same_name(meant, name) ? "" : meant);
}

}  // namespace pgncheck
