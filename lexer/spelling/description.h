#pragma once

// What a move says if it describes men and places without naming a square: "QxKtP" and "C3AR" in old books, and "ed"
// or "BxP" on a scoresheet. Only a board can tell which move that is.

#include <cstdint>

#include "lexer/spelling/pieces.h"

namespace pgncheck {

enum class Wing : std::uint8_t { either, queen, king };

// A man, a place, or both.
struct Described {
  Piece piece = Piece::none;
  Wing wing = Wing::either;   // of a rook, knight or bishop
  std::uint8_t files = 0xFF;  // a bit for each that may be meant
  std::uint8_t rank = 0;      // from 1, as the side that moves counts; 0 is any
};

struct Description {
  Described mover;  // for castling, only its wing
  Described target;
  Piece promotion = Piece::none;
  bool castles = false;
  bool captures = false;
  // The signs after it, which a writer may rely on to tell two moves apart.
  bool en_passant = false;
  char check_sign = 0;
};

}  // namespace pgncheck
