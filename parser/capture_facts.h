#pragma once

#include <optional>

#include "lexer/spelling/move_spelling.h"
#include "parser/chess/position.h"

namespace pgncheck {

// Who takes whom, and where. What is unknown is none.
struct CaptureFacts {
  Piece piece = Piece::none;
  Piece captured = Piece::none;
  std::uint8_t from = chess::no_square;
  std::uint8_t to = chess::no_square;
  std::optional<bool> en_passant;
  bool is_from_board = false;
};

// Empty for `no_square`.
constexpr std::string_view square_text(chess::Square square) {
  constexpr std::string_view names =
      "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4"
      "a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
  return names.substr(2 * square, 2);
}

// Fills in what must be so if a capture is legal as it is written. Its text ends at `end`, before any sign.
void read_facts(CaptureFacts& facts, const Text& text, const char* end, PackedSpelling spelling,
                std::optional<Side> side);

}  // namespace pgncheck
