// Positions as text: Forsyth-Edwards Notation, with the castling fields of X-FEN and Shredder-FEN.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "diagnostics/message.h"
#include "parser/chess/position.h"
#include "parser/chess/variant.h"

namespace pgncheck::chess {

// The letters of White's pieces and then of Black's, each in the order of `all_pieces`.
inline constexpr std::string_view fen_letters = "PNBRQKpnbrqk";

// Something wrong in a FEN. Offset and length count bytes of the FEN.
struct FenFault {
  Message message;
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string replacement;  // for a field that was corrected: its right text
};

struct FenReading {
  Position position;                   // meaningless if there is an error
  std::optional<FenFault> error;       // the first fault that leaves no position
  std::optional<FenFault> castling;    // impossible rights, which were dropped
  std::optional<FenFault> en_passant;  // an impossible square, which was dropped
  bool fits_chess960 = false;          // rights were dropped, but as Chess960 none would have been
};

// Fields after the first may be missing, and move number 0 is read as 1. File letters name castling rooks in any
// variant, but KQkq mean the outermost rooks only in Chess960. Crazyhouse has its hands after the board, as "[Nq]" or
// "/Nq". Three-check has the checks that remain as a fifth field, "3+2", or those that were given as a last, "+0+1".
FenReading read_fen(std::string_view fen, Variant variant = Variant::standard);

Position start_of(Variant variant);

// X-FEN, which for standard chess is plain FEN. The en-passant square is given after every double step.
std::string write_fen(const Position& position);
// The same at `out`; returns its end.
inline constexpr std::size_t room_for_fen = 320;
char* write_fen(char* out, const Position& position);

// Nine lines of ASCII with White at the bottom, and no line end after the last. A side's hand or checks stand beside
// its first rank.
std::string draw_board(const Position& position);

}  // namespace pgncheck::chess
