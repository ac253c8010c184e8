#pragma once

#include <cstdint>
#include <string_view>

namespace pgncheck::chess {

enum class Variant : std::uint8_t {
  standard,
  chess960,  // its rules hold those of standard chess, so only a FEN is read differently
  crazyhouse,
  atomic,
  antichess,
  giveaway,
  suicide,
  three_check,
  king_of_the_hill,
  horde,
  racing_kings,
  unsupported,
};

// What the value of a Variant tag asks for. Letter case, spaces, punctuation and a last "chess" do not matter.
Variant variant_named(std::string_view tag_value);

}  // namespace pgncheck::chess
