// Moves as text, in Standard Algebraic Notation.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "parser/chess/position.h"

namespace pgncheck::chess {

// The letters of pawn, knight, bishop, rook, queen and king. Each may be any UTF-8 text, or a space for none.
using PieceLetters = std::array<std::string_view, 6>;
inline constexpr PieceLetters english_letters{"P", "N", "B", "R", "Q", "K"};

// Just what a pattern says: `Nbxd7`, `g1f3`, `e8=Q`, `O-O`, `--`.
std::string spell(MovePattern pattern, const PieceLetters& letters = english_letters);

// The canonical SAN of a legal move, with `+` or `#`.
std::string san(const Position& position, Move move, const PieceLetters& letters = english_letters);

// "e2e4", "e7e8q", "N@f3", and "0000" for the null move. In Chess960 a king castles onto its rook.
std::string uci(const Position& position, Move move, bool is_chess960);

}  // namespace pgncheck::chess
