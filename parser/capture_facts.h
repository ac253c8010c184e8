#pragma once

#include <optional>

#include "lexer/move_spelling.h"
#include "parser/chess/position.h"

namespace pgncheck {

// Who takes whom, and where. What is unknown is none.
struct CaptureFacts {
  Piece piece = Piece::none;
  Piece captured = Piece::none;
  std::uint8_t from = chess::no_square;
  std::uint8_t to = 0;
  std::optional<bool> en_passant;
  bool is_from_board = false;
};

// What must be so if a capture is legal as it is written. Its text ends at `end`, before any sign.
CaptureFacts facts_in_text(const Text& text, const char* end, PackedSpelling spelling, std::optional<Side> side);

CaptureFacts facts_on_board(const chess::Position& before, const chess::Position& after);

}  // namespace pgncheck
