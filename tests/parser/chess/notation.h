// Lets the tests write positions and moves as text.
#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <string_view>

#include "parser/chess/fen.h"
#include "parser/chess/position.h"

namespace pgncheck::chess {

inline constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

// For a well-formed spelling with no check sign.
inline MovePattern pattern_of(std::string_view text) {
  if (text == "O-O") return {.kind = MoveKind::short_castle};
  if (text == "O-O-O") return {.kind = MoveKind::long_castle};
  if (text == "--") return {.kind = MoveKind::null};
  MovePattern pattern;
  if (text[text.size() - 2] == '=') {
    pattern.promotion = all_pieces.at(fen_letters.find(text.back()));
    text.remove_suffix(2);
  }
  pattern.to = static_cast<std::uint8_t>(square_at(text[text.size() - 2] - 'a', text.back() - '1'));
  for (const char c : text.substr(0, text.size() - 2)) {
    if (c == 'x') {
      pattern.capture = true;
    } else if (c >= 'a') {
      pattern.from_file = static_cast<std::uint8_t>(c - 'a');
    } else if (c >= 'A') {
      pattern.piece = all_pieces.at(fen_letters.find(c));
    } else {
      pattern.from_rank = static_cast<std::uint8_t>(c - '1');
    }
  }
  return pattern;
}

// `setup` is a FEN, moves from the start, or a FEN and moves with a colon between them.
inline Position position_of(const std::string& setup) {
  Position position;
  std::istringstream moves(setup);
  if (setup.find('/') != std::string::npos) {
    std::string fen;
    std::getline(moves, fen, ':');
    const FenReading reading = read_fen(fen, Variant::chess960);
    EXPECT_FALSE(reading.error || reading.castling || reading.en_passant) << fen;
    position = reading.position;
  }
  for (std::string move; moves >> move;) {
    EXPECT_TRUE(position.play(pattern_of(move)).legal) << move << " in " << setup;
  }
  return position;
}

}  // namespace pgncheck::chess
