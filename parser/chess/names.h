// What sides, pieces and squares are called in messages.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "parser/chess/position.h"

namespace pgncheck::chess {

constexpr char file_letter(unsigned file) { return static_cast<char>('a' + file); }
constexpr char rank_digit(unsigned rank) { return static_cast<char>('1' + rank); }

inline std::string square_name(Square square) { return {file_letter(file_of(square)), rank_digit(rank_of(square))}; }
inline std::string side_name(Side side) { return side == Side::white ? "White" : "Black"; }

inline std::string piece_name(Piece piece) {
  constexpr std::array<std::string_view, 7> names{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"};
  return std::string(names[index(piece)]);
}

// "the bishop on b4", or for several squares "the rook on e8 and the bishop on b4".
inline std::string name_pieces(const Position& position, Bitboard squares) {
  std::string text;
  for (const Square square : Squares(squares)) {
    if (!text.empty()) text += " and ";
    text += "the " + piece_name(position.piece_on(square)) + " on " + square_name(square);
  }
  return text;
}

}  // namespace pgncheck::chess
