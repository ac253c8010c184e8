// Whether a condition holds for a game.

#include "app/engine/choose/condition.h"

#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

using Operator = GameCondition::Operator;
using Range = GameCondition::Range;
using Found = GameCondition::Found;
using Answer = GameCondition::Answer;

std::optional<Range> range_of_date(Date date) {
  if (date.year == 0) return std::nullopt;
  const auto day = [&](int month, int first_or_last) {
    return date.year * 10000.0 + (date.month != 0 ? date.month : month) * 100 +
           (date.day != 0 ? date.day : first_or_last);
  };
  // Every month counts as a long one, on both sides of a comparison.
  return Range{day(1, 1), day(12, 31)};
}

// Round 3 holds 3.1, and 3.10 comes after 3.9.
std::optional<Range> range_of_round(std::string_view round) {
  Range range;
  double unit = 1e12;
  for (const std::string_view part : parts_of(round, '.')) {
    const std::optional<std::uint32_t> count = read_count(part);
    if (!count) break;
    range.low += *count * unit;
    range.high = range.low + unit - 1;
    if ((unit /= 1e6) < 1) break;
  }
  return unit < 1e12 ? std::optional(range) : std::nullopt;
}

// `unequal` is asked as `equal`.
template <class Value>
bool compares(Operator op, const Value& low, const Value& high, const Value& wanted_low, const Value& wanted_high) {
  switch (op) {
    case Operator::less: return high < wanted_low;
    case Operator::at_most: return high <= wanted_high;
    case Operator::greater: return low > wanted_high;
    case Operator::at_least: return low >= wanted_low;
    default: return low >= wanted_low && high <= wanted_high;
  }
}

Answer test_range(const GameCondition& condition, Range range) {
  return {compares(condition.op, range.low, range.high, condition.range.low, condition.range.high), Found::value};
}

Answer test_text(const GameCondition& condition, std::string_view value) {
  if (condition.op == Operator::contains)
    return {case_folded(value).find(condition.text) != std::string::npos, Found::value};
  const std::string_view wanted = condition.text;
  return {compares(condition.op, value, value, wanted, wanted), Found::value};
}

Answer test_tag(const GameCondition& condition, const Tag* tag) {
  if (tag == nullptr) return {false, Found::nothing};
  const std::string_view value = trimmed(tag->value.text());
  if (condition.scale != GameCondition::Scale::text) {
    const std::optional<Range> range = range_on(condition.scale, value);
    return range ? test_range(condition, *range) : Answer{false, Found::other_kind};
  }
  if (is_unknown_value(value)) return {false, Found::value};
  const bool is_plain = std::ranges::none_of(value, [](char byte) { return byte == '\\' || (byte & 0x80) != 0; });
  return is_plain ? test_text(condition, value) : test_text(condition, unescaped(Span::of(value)));
}

Answer test_field(const GameCondition& condition, std::span<const Tag> tags, const Game& game) {
  const auto test_count = [&](double count) { return test_range(condition, {count, count}); };
  switch (condition.field) {
    case GameCondition::Field::player: {
      const Answer white = test_tag(condition, find_tag(tags, "White"));
      const Answer black = test_tag(condition, find_tag(tags, "Black"));
      return {white.holds || black.holds, std::max(white.found, black.found)};
    }
    case GameCondition::Field::plies: return test_count(game.plies);
    case GameCondition::Field::captures: return test_count(game.captures.count);
    case GameCondition::Field::winner: return test_text(condition, winner_name(winner_of(game.outcome)));
    case GameCondition::Field::valid: return test_text(condition, game.valid ? "true" : "false");
    case GameCondition::Field::tag: break;
  }
  return test_tag(condition, find_tag(tags, condition.name));
}

}  // namespace

std::optional<Range> range_on(GameCondition::Scale scale, std::string_view value) {
  if (scale == GameCondition::Scale::date) return range_of_date(date_in(value));
  if (scale == GameCondition::Scale::round) return range_of_round(value);
  const std::optional<double> number = read_decimal(value);
  return number ? std::optional(Range{*number, *number}) : std::nullopt;
}

Answer GameCondition::test(std::span<const Tag> tags, const Game& game) const {
  const Answer answer = test_field(*this, tags, game);
  return {answer.holds != (op == Operator::unequal), answer.found};
}

}  // namespace pgncheck
