#pragma once

// The words that the spelling of a move and the board have in common.

#include <cstdint>
#include <string_view>

namespace pgncheck {

enum class Side : std::uint8_t { white, black };
enum class Piece : std::uint8_t { none, pawn, knight, bishop, rook, queen, king };

// As data names it, in any language of messages. Empty for none.
constexpr std::string_view piece_name(Piece piece) {
  constexpr std::string_view names[] = {"", "pawn", "knight", "bishop", "rook", "queen", "king"};
  return names[static_cast<int>(piece)];
}

enum class MoveKind : std::uint8_t {
  normal,
  short_castle,
  long_castle,
  null,
  drop,
  unread,  // its text names no square of ours: it is descriptive, or of rules that we don't play
};

}  // namespace pgncheck
