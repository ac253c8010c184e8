// Positions as text: Forsyth-Edwards Notation, with the castling fields of X-FEN and Shredder-FEN.
#pragma once

#include <array>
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

// The same for one position after another. It spells only the ranks that have changed.
class FenWriter {
 public:
  // The text lasts until the next call.
  std::string_view write(const Position& position);

 private:
  struct Rank {
    std::array<char, 24> text{'8', '/'};
    std::size_t size = 2;
  };

  void follow(const Position& position);

  std::array<Bitboard, 8> written_{};  // the six kinds of men, White's men, and those that were promoted
  std::array<char, 64> letters_{};     // 0 on an empty square
  std::array<Rank, 8> ranks_{};
  std::array<char, 320> room_;
};

// Nine lines of ASCII with White at the bottom, and no line end after the last. A side's hand or checks stand beside
// its first rank.
std::string draw_board(const Position& position);

}  // namespace pgncheck::chess
