#pragma once

#include <map>

#include "parser/batch.h"
#include "parser/options.h"

namespace pgncheck {

// Sums over captures. All but the last two are about those that were played, in a main line.
struct Statistics {
  using ByPiece = std::array<std::uint64_t, 7>;  // by Piece, where none is an unknown one

  // Has the parser keep what `add` reads.
  static void prepare(ParseOptions& options) { options.keep_lists = options.keep_main_line = true; }

  // A game that the parser did not replay is followed on a board here, to learn what was captured.
  void add(const Batch& batch, const Game& game);
  Statistics& operator+=(const Statistics& other);

  ByPiece played() const;

  std::array<ByPiece, 7> who_takes_whom{};  // [piece][captured]
  std::array<std::uint64_t, 64> by_square{};
  std::map<std::uint32_t, std::uint64_t> by_number;
  std::uint64_t en_passant = 0;
  ByPiece in_variations{};
  ByPiece in_comments{};
};

std::uint64_t sum_of(std::span<const std::uint64_t> counts);

}  // namespace pgncheck
