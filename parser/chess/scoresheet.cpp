#include "parser/chess/scoresheet.h"

namespace pgncheck::chess {

std::vector<MovePattern> short_captures(const Position& position, MovePattern pattern) {
  std::vector<MovePattern> found;
  for (const Square to : Squares(file_squares(file_of(pattern.to)))) {
    pattern.to = static_cast<std::uint8_t>(to);
    if (position.resolve(pattern)) found.push_back(pattern);
  }
  return found;
}

std::optional<MovePattern> bishop_in_small_letter(const Position& position, MovePattern pattern) {
  const bool has_small_b = pattern.kind == MoveKind::normal && pattern.piece == Piece::none && pattern.from_file == 1 &&
                           pattern.from_rank == no_rank;
  if (!has_small_b || (pattern.capture && (file_of(pattern.to) == 0 || file_of(pattern.to) == 2))) return std::nullopt;
  const bool pawn_may_take =
      position.captures(Piece::pawn, pattern.to) && position.movers(Piece::pawn, pattern.to) != 0;
  if (pawn_may_take || position.resolve(pattern)) return std::nullopt;
  pattern.piece = Piece::bishop;
  pattern.from_file = no_file;
  return position.resolve(pattern) ? std::optional(pattern) : std::nullopt;
}

}  // namespace pgncheck::chess
