#pragma once

// The words that the spelling of a move and the board have in common.

#include <cstdint>

namespace pgncheck {

enum class Side : std::uint8_t { white, black };
enum class Piece : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

// The board knows no drop.
enum class MoveKind : std::uint8_t { normal, short_castle, long_castle, null, drop };

}  // namespace pgncheck
