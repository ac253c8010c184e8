// What the name and the value of a condition mean.

#include <fmt/format.h>

#include "app/engine/choose/condition.h"
#include "app/engine/meaning/meaning.h"
#include "diagnostics/nearest.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// In the order of their enumeration.
constexpr std::array<std::string_view, static_cast<std::size_t>(GameCondition::Field::tag)> field_names = {
    "player", "plies",    "captures", "winner",  "valid",  "surname",
    "moves",  "position", "material", "squares", "ending", "comment"};

// What a text may have been meant as, if no game has it.
Message hint_at_text(std::string_view value) {
  if (is_unknown_value(value)) return msg::hint_unknown_value();
  const std::string spaced = " " + case_folded(value) + " ";
  for (const std::string_view joint : {" and ", " or ", "|", "&&", "=", "~", "<", ">"}) {
    if (spaced.find(joint) != std::string::npos) return msg::hint_one_value();
  }
  return value.find_first_of("%?^$[\\") != std::string_view::npos || value.find(".*") != std::string_view::npos
             ? msg::hint_no_patterns()
             : Message();
}

class ConditionReader {
 public:
  ConditionReader(std::string_view query, const WrittenCondition& written)
      : query_(query),
        written_(written),
        made_{.name = std::string(written.name), .field = field_named(written.name), .op = written.op} {}

  GameCondition read() {
    if (made_.op != Operator::is_given) {
      read_value(written_.value);
    } else if (made_.field != Field::tag && made_.field != Field::player && made_.field != Field::comment) {
      fail(written_.name, msg::has_takes_a_tag());
    }
    return std::move(made_);
  }

 private:
  using Field = GameCondition::Field;
  using Operator = GameCondition::Operator;
  using Scale = GameCondition::Scale;

  [[noreturn]] void fail(std::string_view part, const Message& message, std::string_view meant = {}) const {
    refuse_part(query_, part, message, meant);
  }

  bool orders() const { return made_.op != Operator::equal && made_.op != Operator::contains; }

  // "B20-B99" or "1800..1900". A "-" alone may also be part of a date, a round or a result.
  void refuse_range(std::string_view value) const {
    const std::size_t dots = value.find("..");
    const std::size_t cut = std::min(dots, value.find('-'));
    if (cut == std::string_view::npos || written_.is_quoted || made_.op != Operator::equal) return;
    const std::string_view low = trimmed(value.substr(0, cut));
    const std::string_view high = trimmed(value.substr(cut + (cut == dots ? 2 : 1)));
    const auto is_end = [&](std::string_view end) {
      if (is_same_name(made_.name, "ECO")) return end.size() == 3 && read_count(end.substr(1));
      const bool is_count = made_.field == Field::plies || made_.field == Field::captures;
      const std::string name = case_folded(made_.name);
      if (name.ends_with("date")) return end.size() >= 4 && read_date(end);
      return (is_count || cut == dots || name.ends_with("elo")) && read_count(end);
    };
    if (is_end(low) && is_end(high)) fail(value, msg::range_takes_two_conditions(printable(made_.name), low, high));
  }

  void read_value(std::string_view value) {
    refuse_range(value);
    switch (made_.field) {
      case Field::winner: return read_word(value, std::array<std::string_view, 4>{"white", "black", "draw", "none"});
      case Field::valid: return read_word(value, std::array<std::string_view, 2>{"true", "false"});
      case Field::plies:
      case Field::captures:
        if (made_.op == Operator::contains) fail(written_.sign, msg::count_is_not_text(made_.name), "=");
        return read_on(Scale::number, value);
      case Field::surname:
        if (folded_name(value).empty() || value.find_first_of(",*") != std::string_view::npos)
          fail(value, msg::surname_alone());
        made_.hint = hint_at_text(value);
        return read_goal<Surname>(value);
      case Field::moves:
        if (read_count(value)) fail(written_.name, msg::moves_is_no_count());
        read_goal<WantedMoves>(query_, value);
        if (!std::get<WantedMoves>(made_.goal).end()) made_.hint = msg::hint_unplayable();
        return;
      case Field::position: return read_goal<WantedPosition>(query_, value);
      case Field::material: return read_goal<WantedMaterial>(query_, value);
      case Field::squares: return read_goal<WantedSquares>(query_, value);
      case Field::ending: return read_ending(value);
      case Field::comment:
        if (orders()) fail(written_.sign, msg::name_takes_only(made_.name, "~ !~ = !="), "~");
        return read_text(with_single_spaces(value));
      case Field::player: return read_text(value);
      case Field::tag: return read_tag_value(value);
    }
  }

  template <class Goal>
  void read_goal(auto... texts) {
    if (made_.op != Operator::equal) fail(written_.sign, msg::name_takes_only(made_.name, "= !="), "=");
    made_.goal.emplace<Goal>(texts...);
  }

  void read_text(std::string_view value) {
    const std::string text = made_.op == Operator::contains ? without_accents(value) : to_utf8(value);
    made_.pieces = {text};
    if (!written_.is_quoted || is_unknown_value(value)) made_.hint = hint_at_text(value);
    // Alone after "~", a star can only be what is searched for.
    if (written_.is_quoted || orders() || (text == "*" && made_.op == Operator::contains)) return;
    const std::vector<std::string_view> pieces = parts_of(text, '*');
    made_.pieces.assign(pieces.begin(), pieces.end());
  }

  void read_word(std::string_view value, std::span<const std::string_view> words) {
    const std::string choices = fmt::to_string(fmt::join(words, ", "));
    const Message wanted = msg::word_is_one_of(made_.name, choices);
    if (made_.op != Operator::equal) fail(written_.sign, msg::word_has_no_order(made_.name, choices), "=");
    const std::string word = case_folded(value);
    made_.pieces = {word};
    if (std::ranges::find(words, word) != words.end()) return;
    const std::optional<GameCondition::Range> result = range_on(Scale::result, made_.name, value);
    if (result && made_.field == Field::winner)
      fail(value, wanted, winner_name(winner_of(static_cast<Outcome>(result->low))));
    constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
        {"null", "none"}, {"checkmate", "mate"}, {"threefold", "repetition"}, {"yes", "true"}, {"1", "true"},
        {"no", "false"},  {"0", "false"}};
    for (const auto& [synonym, meant] : synonyms) {
      if (synonym == word && std::ranges::find(words, meant) != words.end()) fail(value, wanted, meant);
    }
    fail(value, wanted, nearest_name(value, words));
  }

  void read_ending(std::string_view value) {
    std::array names = chess::ending_names;
    names.front() = "none";
    read_word(value, names);
    made_.goal =
        WantedEnding{static_cast<chess::Ending>(std::ranges::find(names, made_.pieces.front()) - names.begin())};
  }

  void read_tag_value(std::string_view value) {
    const std::string name = case_folded(made_.name);
    if (name == "result" && made_.op == Operator::equal) {
      if (range_on(Scale::result, name, value)) return read_on(Scale::result, value);
      read_text(value);
      made_.hint = msg::expected_result();
      return;
    }
    const bool is_pattern = !written_.is_quoted && value.find('*') != std::string_view::npos;
    if (made_.op == Operator::contains || name == "white" || name == "black" ||
        (!orders() && (is_pattern || is_unknown_value(value))))
      return read_text(value);
    const bool is_full_date = value.size() >= 8 && std::ranges::count_if(value, is_digit) + 2 == std::ssize(value);
    if (name == "round" && value.find_first_not_of("0123456789.") == std::string_view::npos) {
      read_on(Scale::round, value);
    } else if (name.ends_with("date") || (is_full_date && !read_decimal(value) && read_date(value))) {
      if (!read_date(value)) fail(value, msg::date_needs_year_first());
      read_on(Scale::date, value);
    } else if (read_decimal(value) || (name.ends_with("elo") && value != "-") || (name == "timecontrol" && orders())) {
      read_on(Scale::number, value);
    } else {
      read_text(value);
    }
  }

  void read_on(Scale scale, std::string_view value) {
    const std::optional<GameCondition::Range> range = range_on(scale, made_.name, value);
    // A file's number may have anything after it. Here that would hide a mistake, as in "2000 and < 2200".
    if (!range || (scale == Scale::number && value.find_first_not_of("0123456789.+-?/:") != std::string_view::npos) ||
        (scale == Scale::number && value.find('-', 1) != std::string_view::npos)) {
      std::string digits;
      std::ranges::copy_if(value, std::back_inserter(digits), [](char byte) { return byte != ',' && byte != ' '; });
      fail(value, msg::condition_needs_number(printable(made_.name), scale == Scale::date, excerpt(value)),
           read_count(digits) ? digits : "");
    }
    made_.scale = scale;
    made_.range = *range;
  }

  std::string_view query_;
  const WrittenCondition& written_;
  GameCondition made_;
};

}  // namespace

GameCondition read_condition(std::string_view query, const WrittenCondition& written) {
  return ConditionReader(query, written).read();
}

GameCondition::Field field_named(std::string_view name) {
  if (name == "capture_count") return GameCondition::Field::captures;
  // Files have tags such as Comment and Position, so the names from there on are ours only in small letters.
  constexpr auto first_exact = static_cast<std::size_t>(GameCondition::Field::surname);
  std::size_t field = 0;
  while (field < field_names.size() &&
         !(field < first_exact ? is_same_name(field_names[field], name) : field_names[field] == name))
    ++field;
  return static_cast<GameCondition::Field>(field);
}

Message absent_tag_message(std::string_view name) {
  std::vector<std::string_view> names(seven_tag_roster.begin(), seven_tag_roster.end());
  names.insert(names.end(), std::begin(other_tag_names), std::end(other_tag_names));
  names.insert(names.end(), field_names.begin(), field_names.end());
  const std::string_view meant = is_same_name(name, "Elo")    ? "WhiteElo"
                                 : is_same_name(name, "Year") ? "Date"
                                                              : nearest_name(name, names);
  return with_hint(msg::no_game_has_tag(excerpt(name)), known_tag_name(name).empty() && meant != name ? meant : "");
}

}  // namespace pgncheck
