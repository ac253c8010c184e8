#pragma once

// A condition on a game: NAME OP VALUE.

#include <string>
#include <variant>

#include "app/engine/choose/goals.h"
#include "app/engine/choose/query_error.h"
#include "app/engine/meaning/player_name.h"
#include "parser/batch.h"

namespace pgncheck {

// A game, as far as it has been read.
struct AskedGame {
  std::span<const Tag> tags;
  const Game* game = nullptr;  // null while only its tags are known
  std::span<const ListedMove> moves;
};

struct GameCondition {
  // clang-format off
  enum class Field : std::uint8_t {
    player, plies, captures, winner, valid, surname, moves, position, material, squares, ending, comment, tag,
  };
  // clang-format on
  enum class Operator : std::uint8_t { equal, less, at_most, greater, at_least, contains, is_given };
  enum class Scale : std::uint8_t { text, number, date, round, result };
  // What must be read to answer it. The later take longer.
  enum class Need : std::uint8_t { tags, counts, main_line, comments };

  // A date or a round that leaves out its later parts stands for all that it could be.
  struct Range {
    double low = 0;
    double high = 0;
  };

  // What a game had to compare.
  enum class Found : std::uint8_t { nothing, other_kind, value, fit };

  struct Answer {
    Found found;
    bool is_sure = true;
  };

  Need need() const;
  Answer test(const AskedGame& asked) const;
  // Of one that wants a text to be equal: whether it would fit if it asked for less.
  bool nearly_fits(const AskedGame& asked) const;

  std::string name;
  std::string written;  // all of it, printable
  Message hint;         // at why no game fits, should that be so
  Field field = Field::tag;
  Operator op = Operator::equal;
  Scale scale = Scale::text;
  // The text, cut at each "*". It is UTF-8, and for `contains` without accents or capitals.
  std::vector<std::string> pieces;
  Range range;
  std::variant<std::monostate, Surname, WantedMoves, WantedPosition, WantedMaterial, WantedSquares, WantedEnding> goal;
};

// The parts of a condition, as views into its query.
struct WrittenCondition {
  std::string_view name;
  std::string_view sign;
  std::string_view value;
  GameCondition::Operator op;
  bool is_quoted = false;
};

// Throws QueryError.
GameCondition read_condition(std::string_view query, const WrittenCondition& written);

// `tag` for any name that is none of ours.
GameCondition::Field field_named(std::string_view name);

// Where the value of the tag `name` lies. None if it is unknown, or not of this kind.
std::optional<GameCondition::Range> range_on(GameCondition::Scale scale, std::string_view name, std::string_view value);

// "no game has the tag 'WhiteEl'; did you mean 'WhiteElo'?"
Message absent_tag_message(std::string_view name);

}  // namespace pgncheck
