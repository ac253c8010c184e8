#pragma once

#include <array>

#include "lexer/move_spelling.h"

namespace pgncheck {

// Nearly every move is a head of up to three bytes (none, "N", "ex", "Rad", "N5x") and then a square. One look-up
// checks and decodes the head without a branch. A head that is not in the table is left to `read_move`.
struct KnownHead {
  std::uint32_t bytes = ~std::uint32_t{0};
  std::uint32_t head = 0;  // the bytes of a MoveHead
};

inline constexpr int head_slot_bits = 10;

// The multiplier is one under which no two heads share a slot.
constexpr std::uint32_t head_slot(std::uint32_t bytes) { return (bytes * 0x8F660281U) >> (32 - head_slot_bits); }

using HeadTable = std::array<KnownHead, 1 << head_slot_bits>;

// For other languages, where the same letters mean other pieces.
inline constexpr HeadTable no_heads{};

inline constexpr HeadTable english_heads = [] {
  HeadTable table{};
  const auto add = [&table](Piece piece, std::uint8_t file, std::uint8_t rank) {
    for (const bool captures : {false, true}) {
      std::uint32_t bytes = captures ? 'x' : 0;
      if (rank != no_coordinate) bytes = bytes << 8 | ('1' + rank);
      if (file != no_coordinate) bytes = bytes << 8 | ('a' + file);
      if (piece != Piece::none) bytes = bytes << 8 | static_cast<std::uint32_t>(english.letter(piece));
      table[head_slot(bytes)] = {bytes, std::bit_cast<std::uint32_t>(MoveHead{piece, file, rank, captures})};
    }
  };
  for (const Piece piece : {Piece::king, Piece::bishop, Piece::queen, Piece::rook, Piece::knight, Piece::none}) {
    for (std::uint8_t line = 0; line < 8; ++line) {
      add(piece, no_coordinate, line);
      add(piece, line, no_coordinate);
    }
    add(piece, no_coordinate, no_coordinate);
  }
  return table;
}();

}  // namespace pgncheck
