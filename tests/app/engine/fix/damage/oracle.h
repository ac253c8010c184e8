#pragma once

// Reads sound PGN, and shares no code with the parser.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pgncheck::test {

struct Item {
  enum Kind : std::uint8_t { tag, comment, bracket, number, move, nag, result };

  Kind kind;
  std::size_t begin;
  std::size_t end;
  int depth;  // of variations
};

std::vector<Item> items_of(std::string_view pgn);

// Every tag, move, sign, comment, variation and result, without the layout and the numbers. The comments in which fix
// keeps what was written are left out.
std::string what_it_says(std::string_view pgn, bool with_notes = true);

}  // namespace pgncheck::test
