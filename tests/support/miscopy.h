#pragma once

// Miscopies games as somebody might who types them from a scoresheet.

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "parser/options.h"

namespace pgncheck::test {

using Moves = std::vector<std::string>;  // in SAN

enum class Slip : std::uint8_t {
  next_file,
  next_rank,
  any_file,
  any_rank,
  mirrored_rank,
  piece,
  other_twin,
  no_disambiguation,
  castling,
  // The rest are not one miscopied move.
  left_out,
  left_out_in_place,  // the later moves keep their numbers
  written_twice,
  exchanged,
  lost_turn,
  two_slips,
};

inline constexpr std::string_view slip_names[] = {"neighbouring file",
                                                  "neighbouring rank",
                                                  "any other file",
                                                  "any other rank",
                                                  "rank from other side",
                                                  "wrong piece",
                                                  "other rook or knight",
                                                  "missing disambiguation",
                                                  "wrong castling",
                                                  "move left out, renumbered",
                                                  "move left out, numbers kept",
                                                  "move written twice",
                                                  "two moves exchanged",
                                                  "turn lost, renumbered",
                                                  "two miscopied moves"};

// With "*" for a result. The signs are still those of the true game. Nothing if the game has no move for such a slip.
std::optional<std::string> miscopied(const Moves& game, Slip slip, std::mt19937& random);

std::string movetext(const Moves& moves);

// The main lines that are legal and start from the usual position.
std::vector<Moves> legal_games(std::string_view pgn);

}  // namespace pgncheck::test
