// What pieces and squares are called in messages.
#pragma once

#include <string>
#include <vector>

#include "diagnostics/messages.h"
#include "parser/chess/position.h"

namespace pgncheck::chess {

constexpr char file_letter(unsigned file) { return static_cast<char>('a' + file); }
constexpr char rank_digit(unsigned rank) { return static_cast<char>('1' + rank); }

inline std::string square_name(Square square) { return {file_letter(file_of(square)), rank_digit(rank_of(square))}; }

// "the bishop on b4", or for several squares "the rook on e8 and the bishop on b4".
inline Message name_pieces(const Position& position, Bitboard squares) {
  std::vector<Message> names;
  for (const Square square : Squares(squares))
    names.push_back(msg::piece_on(position.piece_on(square), square_name(square)));
  return joined(msg::both, names);
}

}  // namespace pgncheck::chess
