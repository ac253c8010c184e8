#pragma once

// Writes games in descriptive notation, as a book would: each move in the least explicit form that tells it from the
// others. It shares nothing with the reader but the list of legal moves.

#include <random>
#include <string>

#include "tests/support/miscopy.h"

namespace pgncheck::test {

// Whether KR is the rook that started on h1, or the one that stands nearer to it.
enum class Naming : std::uint8_t { where_both_agree, by_origin, by_place };

struct BookStyle {
  bool is_spanish = false;
  bool is_spaced = false;    // "Kt - K B 3"
  bool writes_kt = false;    // for N
  bool marks_checks = true;  // and then relies on "ch", and on its absence
  Naming naming = Naming::where_both_agree;
  bool is_careless = false;  // it leaves the rivals of a move to the later moves

  static BookStyle chosen_by(std::mt19937& random);
};

// With "*" for a result.
std::string as_in_old_book(const Moves& game, const BookStyle& style);

Moves random_game(std::mt19937& random, std::size_t most_plies);

struct BookReading {
  bool is_same = false;
  bool has_diagnostic = false;
};

BookReading read_back(const Moves& game, const BookStyle& style);

}  // namespace pgncheck::test
