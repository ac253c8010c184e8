#pragma once

// Nearly every move is a head of up to three bytes (none, "N", "ex", "Rad", "N5x") and then a square. Read as one
// big-endian number, it becomes its MoveSpelling when the table's entry for its head is subtracted: "a1" goes from the
// square, and the head's letters turn into a MoveHead. Any other word leaves stray bits, and goes to `read_move`.

#include <array>
#include <bit>

#include "lexer/spelling/move_spelling.h"

namespace pgncheck {

inline constexpr int head_slot_bits = 10;

using HeadTable = std::array<std::uint64_t, 1 << head_slot_bits>;

// Under this multiplier no two heads share a slot, nor do any two words that differ only in a fifth byte. So that byte,
// which lies under the MoveHead, needs no check.
constexpr std::uint32_t head_slot(std::uint64_t word) {
  return (static_cast<std::uint32_t>(word >> 16) * 0x026DF251U) >> (32 - head_slot_bits);
}

// For the word of 1 to 5 bytes, or `bits` bits, at `at`.
[[gnu::always_inline]] inline std::uint64_t look_up_move(const HeadTable& table, const char* at, unsigned bits) {
  const std::uint64_t word = __builtin_bswap64(load<std::uint64_t>(at)) >> ((64 - bits) % 64);
  return word - table[head_slot(word)];
}

constexpr bool is_plain_spelling(std::uint64_t bits) { return (static_cast<std::uint32_t>(bits) & ~0x0707U) == 0; }

// For other languages, where the same letters mean other pieces.
inline constexpr HeadTable no_heads = [] {
  HeadTable table{};
  table.fill(' ');  // no word ends near a space
  return table;
}();

inline constexpr HeadTable english_heads = [] {
  HeadTable table = no_heads;
  const auto add = [&table](Piece piece, std::uint8_t file, std::uint8_t rank) {
    for (const bool captures : {false, true}) {
      std::uint64_t word = piece == Piece::none ? 0 : english.letter(piece);
      if (file != no_coordinate) word = word << 8 | ('a' + file);
      if (rank != no_coordinate) word = word << 8 | ('1' + rank);
      if (captures) word = word << 8 | 'x';
      word = word << 16 | 'a' << 8 | '1';
      table[head_slot(word)] = word - std::bit_cast<std::uint64_t>(MoveSpelling{.head = {piece, file, rank, captures}});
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
