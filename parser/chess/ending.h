// What the last position of a game shows.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pgncheck::chess {

// The first of these that holds is the game's.
enum class Ending : std::uint8_t { none, variant, mate, stalemate, insufficient, repetition, fifty };

// As data names them. Empty for none.
inline constexpr std::array<std::string_view, 7> ending_names{
    "", "variant", "mate", "stalemate", "insufficient", "repetition", "fifty"};

constexpr std::string_view ending_name(Ending ending) { return ending_names[static_cast<std::size_t>(ending)]; }

}  // namespace pgncheck::chess
