#pragma once

// A condition on a game: NAME OP VALUE.

#include <string>

#include "diagnostics/failure.h"
#include "parser/batch.h"

namespace pgncheck {

// A fault in a condition, a list of games or a position. Offset and length count bytes of that text.
struct QueryError : Refusal {
  QueryError(Message fault, std::string_view whole, std::string_view part, std::string meant = {})
      : Refusal(std::move(fault)),
        offset(part.data() - whole.data()),
        length(part.size()),
        suggestion(std::move(meant)) {}

  std::size_t offset;
  std::size_t length;
  std::string suggestion;  // to put in its place, if there is one
};

struct GameCondition {
  enum class Field : std::uint8_t { player, plies, captures, winner, valid, tag };
  enum class Operator : std::uint8_t { equal, unequal, less, at_most, greater, at_least, contains };
  enum class Scale : std::uint8_t { text, number, date, round };

  // A date or a round that leaves out its later parts stands for all that it could be.
  struct Range {
    double low = 0;
    double high = 0;
  };

  // What a game had to compare.
  enum class Found : std::uint8_t { nothing, other_kind, value };

  struct Answer {
    bool holds;
    Found found;
  };

  bool needs_only_tags() const { return field == Field::tag || field == Field::player; }
  // `game` may be empty if it needs only the tags.
  Answer test(std::span<const Tag> tags, const Game& game) const;

  std::string name;
  Field field = Field::tag;
  Operator op = Operator::equal;
  Scale scale = Scale::text;
  std::string text;  // UTF-8, and in one letter case for `contains`
  Range range;
};

// Throws QueryError.
GameCondition read_condition(std::string_view text);

// None if the value is unknown, or not of this kind.
std::optional<GameCondition::Range> range_on(GameCondition::Scale scale, std::string_view value);

// "no game has the tag 'WhiteEl'; did you mean 'WhiteElo'?"
Message absent_tag_message(std::string_view name);

}  // namespace pgncheck
