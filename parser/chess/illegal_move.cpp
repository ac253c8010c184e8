#include "parser/chess/illegal_move.h"

#include <fmt/format.h>

#include <utility>

#include "parser/chess/fen.h"

namespace pgncheck::chess {
namespace {

// The FEN letter on each square, or "1". Unlike a Position it may hold anything, and `read_fen` then judges it.
using Diagram = std::array<char, 64>;

char letter_in_fen(Side side, Piece piece) { return fen_letters[6 * index(side) + index(piece) - 1]; }

Diagram diagram_of(const Position& position) {
  Diagram diagram;
  diagram.fill('1');
  for (const Side side : {Side::white, Side::black}) {
    for (const Square square : Squares(position.pieces(side)))
      diagram[square] = letter_in_fen(side, position.piece_on(square));
  }
  return diagram;
}

bool castle_anyway(Diagram& diagram, Side side, MoveKind wing) {
  const auto on_file = [&](unsigned file) -> char& { return diagram[square_at(file, own_rank(side, 0))]; };
  const bool is_short = wing == MoveKind::short_castle;
  return std::exchange(on_file(is_short ? 6 : 2), std::exchange(on_file(4), '1')) == '1' &&
         std::exchange(on_file(is_short ? 5 : 3), std::exchange(on_file(is_short ? 7 : 0), '1')) == '1' &&
         on_file(is_short ? 6 : 2) == letter_in_fen(side, Piece::king) &&
         on_file(is_short ? 5 : 3) == letter_in_fen(side, Piece::rook);
}

bool move_anyway(Diagram& diagram, const Position& before, MovePattern pattern) {
  const Side side = before.side_to_move();
  const Piece piece = before.piece_meant(pattern);
  if (piece == Piece::none || has(before.pieces(side), pattern.to)) return false;
  Bitboard movers = before.pieces(side, piece) & named_squares(pattern);
  if (piece == Piece::pawn && pattern.from_file == no_file && !pattern.capture)
    movers &= file_squares(file_of(pattern.to));
  if (several(movers)) movers &= origins(side, piece, pattern.to, pattern.capture);
  if (movers == 0 || several(movers)) return false;
  // En passant, too late.
  if (piece == Piece::pawn && pattern.capture && diagram[pattern.to] == '1' &&
      rank_of(pattern.to) == own_rank(side, 5) &&
      has(before.pieces(opponent(side), Piece::pawn), behind(side, pattern.to)))
    diagram[behind(side, pattern.to)] = '1';
  diagram[first(movers)] = '1';
  diagram[pattern.to] = letter_in_fen(side, pattern.promotion == Piece::none ? piece : pattern.promotion);
  return true;
}

}  // namespace

std::optional<Position> after_illegal_move(const Position& before, MovePattern pattern) {
  if (before.is_variant()) return std::nullopt;
  const Side side = before.side_to_move();
  const MoveKind kind = before.kind_meant(pattern);
  Diagram diagram = diagram_of(before);
  if (is_castling(kind) ? !castle_anyway(diagram, side, kind)
                        : kind != MoveKind::normal || !move_anyway(diagram, before, pattern))
    return std::nullopt;
  std::string ranks;
  for (unsigned rank = 8; rank-- > 0;) ranks.append(&diagram[square_at(0, rank)], 8).append(rank > 0 ? "/" : "");
  // The reader drops the castling rights that this move has ended.
  const std::string fen = write_fen(before);
  const std::size_t rights = fen.find(' ') + 3;
  const FenReading read =
      read_fen(fmt::format("{} {} {} - 0 {}", ranks, side == Side::white ? 'b' : 'w',
                           fen.substr(rights, fen.find(' ', rights) - rights), before.move_number() + index(side)));
  return read.error ? std::nullopt : std::optional(read.position);
}

}  // namespace pgncheck::chess
