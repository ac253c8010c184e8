#pragma once

#include <cstdint>
#include <string_view>

namespace pgncheck {

enum class Outcome : std::uint8_t { missing, white_wins, black_wins, draw, unfinished, double_forfeit };
enum class Winner : std::uint8_t { white, black, draw, none };

// The standard spelling; empty for a missing result.
constexpr std::string_view outcome_text(Outcome outcome) {
  constexpr std::string_view texts[] = {"", "1-0", "0-1", "1/2-1/2", "*", "0-0"};
  return texts[static_cast<int>(outcome)];
}

constexpr Winner winner_of(Outcome outcome) {
  constexpr Winner winners[] = {Winner::none, Winner::white, Winner::black, Winner::draw, Winner::none, Winner::none};
  return winners[static_cast<int>(outcome)];
}

constexpr std::string_view winner_name(Winner winner) {
  constexpr std::string_view names[] = {"white", "black", "draw", "none"};
  return names[static_cast<int>(winner)];
}

}  // namespace pgncheck
