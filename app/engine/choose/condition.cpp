// Whether a condition holds for a game.

#include "app/engine/choose/condition.h"

#include "app/engine/choose/comments.h"
#include "lexer/spelling/spellings.h"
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

// "900+10" is 900 and "2150?" is 2150, but "2,150" is not 2.
std::optional<double> leading_number(std::string_view value) {
  const auto digits_end = [&](std::size_t at) {
    return std::min(value.find_first_not_of("0123456789", at), value.size());
  };
  std::size_t end = digits_end(value.starts_with('-') || value.starts_with('+') ? 1 : 0);
  if (end + 1 < value.size() && is_digit(value[end + 1])) {
    if (value[end] == ',') return std::nullopt;
    if (value[end] == '.') end = digits_end(end + 1);
  }
  return read_decimal(value.substr(0, end));
}

Outcome result_in(std::string_view value) {
  for (const Outcome usual : {Outcome::white_wins, Outcome::black_wins, Outcome::draw, Outcome::unfinished}) {
    if (value == outcome_text(usual)) return usual;
  }
  const Text text(value);
  return read_result_value(text, text.all()).outcome;
}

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

Answer answer_of(bool fits, bool is_sure = true) { return {fits ? Found::fit : Found::value, fits || is_sure}; }

// It is not sure if some of what the range could be would fit.
Answer test_range(const GameCondition& condition, Range range) {
  const auto fits = [&](double low, double high) {
    return compares(condition.op, low, high, condition.range.low, condition.range.high);
  };
  const double nearest = std::clamp(condition.range.low, range.low, range.high);
  return answer_of(fits(range.low, range.high),
                   !fits(range.low, range.low) && !fits(range.high, range.high) && !fits(nearest, nearest));
}

// Whether the pieces stand in `value` in their order, and if it `is_whole` also at both its ends.
bool has_pieces(std::string_view value, std::span<const std::string> pieces, bool is_whole) {
  if (is_whole) {
    if (pieces.size() == 1 || !value.starts_with(pieces.front())) return value == pieces.front();
    value.remove_prefix(pieces.front().size());
    if (!value.ends_with(pieces.back())) return false;
    value.remove_suffix(pieces.back().size());
    pieces = pieces.subspan(1, pieces.size() - 2);
  }
  for (const std::string& piece : pieces) {
    const std::size_t at = value.find(piece);
    if (at == std::string_view::npos) return false;
    value.remove_prefix(at + piece.size());
  }
  return true;
}

bool fits_text(const GameCondition& condition, std::string_view value) {
  if (condition.op == Operator::is_given) return true;
  if (condition.op == Operator::contains) return has_pieces(without_accents(value), condition.pieces, false);
  if (condition.op == Operator::equal) return has_pieces(value, condition.pieces, true);
  const std::string_view wanted = condition.pieces.front();
  return compares(condition.op, value, value, wanted, wanted);
}

Answer test_tag(const GameCondition& condition, const Tag* tag) {
  if (tag == nullptr) return {Found::nothing};
  const std::string_view value = trimmed(tag->value.text());
  if (condition.scale != GameCondition::Scale::text) {
    const std::optional<Range> range = range_on(condition.scale, condition.name, value);
    return range ? test_range(condition, *range) : Answer{Found::other_kind, is_unknown_value(value) || value == "-"};
  }
  if (is_unknown_value(value)) return {Found::value};
  const bool is_plain = std::ranges::none_of(value, [](char byte) { return byte == '\\' || (byte & 0x80) != 0; });
  const std::string converted = is_plain ? "" : unescaped(Span::of(value));
  const std::string_view text = is_plain ? value : converted;
  const Surname* const surname = std::get_if<Surname>(&condition.goal);
  if (surname == nullptr) return answer_of(fits_text(condition, text));
  const Surname::Fit fit = surname->fit(text);
  return answer_of(fit == Surname::Fit::yes, fit == Surname::Fit::no);
}

Answer test_comments(const GameCondition& condition, const Game& game) {
  // Searching the whole text is much quicker than finding its comments.
  if (condition.op == Operator::contains) {
    const std::string text = without_accents(game.span.text());
    const auto has_first_word = [&](std::string_view piece) {
      return text.find(piece.substr(0, piece.find(' '))) != std::string::npos;
    };
    if (!std::ranges::all_of(condition.pieces, has_first_word)) return {Found::value};
  }
  return answer_of(std::ranges::any_of(comments_of(game),
                                       [&](const std::string& comment) { return fits_text(condition, comment); }));
}

}  // namespace

std::optional<Range> range_on(GameCondition::Scale scale, std::string_view name, std::string_view value) {
  if (scale == GameCondition::Scale::date) return range_of_date(date_in(value));
  if (scale == GameCondition::Scale::round) return range_of_round(value);
  std::optional<double> number;
  if (scale == GameCondition::Scale::result) {
    if (const Outcome outcome = result_in(value); outcome != Outcome::missing) number = static_cast<int>(outcome);
  } else {
    // "40/7200" is 7200 seconds, for 40 moves.
    const std::size_t after_moves = value.find_first_not_of("0123456789");
    const bool counts_moves =
        after_moves < value.size() && value[after_moves] == '/' && is_same_name(name, "TimeControl");
    number = leading_number(value.substr(counts_moves ? after_moves + 1 : 0));
  }
  return number ? std::optional(Range{*number, *number}) : std::nullopt;
}

GameCondition::Need GameCondition::need() const {
  if (field == Field::tag || field == Field::player || field == Field::surname) return Need::tags;
  return field <= Field::valid ? Need::counts : field == Field::comment ? Need::comments : Need::main_line;
}

Answer GameCondition::test(const AskedGame& asked) const {
  const auto test_count = [&](double count) { return test_range(*this, {count, count}); };
  const auto test_line = [&](const auto& wanted) {
    const Judgement judgement = wanted.judge({asked.tags, asked.moves, asked.moves.size() == asked.game->plies});
    return answer_of(judgement.holds, judgement.is_sure);
  };
  switch (field) {
    case Field::player:
    case Field::surname: {
      const Answer white = test_tag(*this, find_tag(asked.tags, "White"));
      const Answer black = test_tag(*this, find_tag(asked.tags, "Black"));
      const Found found = std::max(white.found, black.found);
      return {found, found == Found::fit || (white.is_sure && black.is_sure)};
    }
    case Field::plies: return test_count(asked.game->plies);
    case Field::captures: return test_count(asked.game->captures.count);
    case Field::winner: return answer_of(pieces.front() == winner_name(winner_of(asked.game->outcome)));
    case Field::valid: return answer_of((pieces.front() == "true") == asked.game->valid);
    case Field::moves: return test_line(std::get<WantedMoves>(goal));
    case Field::position: return test_line(std::get<WantedPosition>(goal));
    case Field::material: return test_line(std::get<WantedMaterial>(goal));
    case Field::squares: return test_line(std::get<WantedSquares>(goal));
    case Field::ending: {
      const auto& wanted = std::get<WantedEnding>(goal);
      return asked.game->replayed && asked.game->valid ? answer_of(asked.game->ending == wanted.ending)
                                                       : test_line(wanted);
    }
    case Field::comment: return test_comments(*this, *asked.game);
    case Field::tag: break;
  }
  return test_tag(*this, find_tag(asked.tags, name));
}

bool GameCondition::nearly_fits(const AskedGame& asked) const {
  if (op != Operator::equal || scale != Scale::text || (field != Field::tag && field != Field::player)) return false;
  const auto holds_it = [&](std::string_view tag_name) {
    const Tag* const tag = find_tag(asked.tags, tag_name);
    return tag != nullptr && !pieces.front().empty() &&
           without_accents(tag->value.text()).find(without_accents(pieces.front())) != std::string::npos;
  };
  return field == Field::tag ? holds_it(name) : holds_it("White") || holds_it("Black");
}

}  // namespace pgncheck
