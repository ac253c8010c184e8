#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "app/engine/meaning/hash.h"
#include "parser/attributes.h"

namespace pgncheck {

// What a game's tags say of which game it is: who played it, when and where.
struct Identity {
  // clang-format off
  enum Fact : std::uint8_t {
    year, month, day, other_date, utc_date, round, game_in_round, utc_time, start_time, end_time, url, number,
    white_id, black_id, chapter, event, site, fact_count,
  };
  // clang-format on

  std::array<Hash, fact_count> facts{};  // 0 if it is not given
  std::array<std::string, 2> players;    // see player_name.h
  std::vector<std::array<std::string, 2>> learnt_players;

  bool has_full_date() const { return facts[year] != 0 && facts[month] != 0 && facts[day] != 0; }
  // In something that both give. Event and Site are spelled in many ways, so they count only `with_place`, or if
  // neither names a player, as in a repertoire.
  bool contradicts(const Identity& other, bool with_place) const;
  // Takes over what only `other` gives.
  void learn_from(const Identity& other);
};

Identity identity_of(std::span<const Tag> tags);

}  // namespace pgncheck
