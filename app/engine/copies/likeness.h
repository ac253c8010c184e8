#pragma once

#include "parser/batch.h"

namespace pgncheck {

// All that tells whether one game is a copy of another, apart from the moves themselves.
struct Likeness {
  std::array<std::uint64_t, 2> pairing;  // the start and the players, for each reading of their names
  std::uint64_t line;                    // the hash of all its steps
  std::uint32_t steps;
  std::uint32_t annotation;            // more is more annotated
  std::array<std::uint32_t, 2> round;  // and the game within it. Here and in the date, 0 is unknown
  std::uint16_t year;
  std::uint8_t month;
  std::uint8_t day;

  std::array<std::uint32_t, 5> occasion() const { return {year, month, day, round[0], round[1]}; }
};

// A main line is a list of steps, which are the same however it is spelled: one for a move that a board can play, and
// two for any other.
using Step = std::uint16_t;

constexpr std::uint64_t hash_with(std::uint64_t hash, std::uint64_t more) {
  hash = (hash + more + 0x632BE59BD9B4E019) * 0x9E3779B97F4A7C15;
  return hash ^ (hash >> 29);
}

// Adds the game's steps to `steps`. The batch must have its tags and its main line.
Likeness likeness_of(const Batch& batch, const Game& game, std::vector<Step>& steps);

}  // namespace pgncheck
