#include "app/engine/choose/wanted_position.h"

#include "app/engine/choose/condition.h"
#include "parser/checks/fen_tag.h"
#include "parser/chess/fen.h"

namespace pgncheck {

WantedPosition::WantedPosition(std::string_view fen) : fields_(fen_fields(fen).size()) {
  // A bare board with Black in check can only be Black's to move.
  const chess::FenReading black = chess::read_fen(std::string(fen) + " b");
  chess::FenReading read = fields_ == 1 && !black.error ? black : chess::read_fen(fen);
  if (read.fits_chess960) read = chess::read_fen(fen, chess::Variant::chess960);
  for (const std::optional<chess::FenFault>& fault : {read.error, read.castling, read.en_passant}) {
    if (fault) throw QueryError(fault->message, fen, fen.substr(fault->offset, fault->length), fault->replacement);
  }
  wanted_ = read.position;
}

bool WantedPosition::is(const chess::Position& position) const {
  if (position.occupied() != wanted_.occupied() || position.pieces(Side::white) != wanted_.pieces(Side::white))
    return false;
  const auto stand_alike = [&](Piece piece) { return position.pieces(piece) == wanted_.pieces(piece); };
  const auto castles_alike = [&](Side side) {
    return std::ranges::all_of(chess::both_wings, [&](MoveKind wing) {
      return (position.castling_right(side, wing) == chess::CastlingRight::held) ==
             (wanted_.castling_right(side, wing) == chess::CastlingRight::held);
    });
  };
  return std::ranges::all_of(chess::all_pieces, stand_alike) &&
         (fields_ < 2 || position.side_to_move() == wanted_.side_to_move()) &&
         (fields_ < 3 || (castles_alike(Side::white) && castles_alike(Side::black))) &&
         (fields_ < 4 || position.en_passant_target() == wanted_.en_passant_target());
}

bool WantedPosition::is_reached_by(std::span<const Tag> tags, std::span<const ListedMove> moves) const {
  const auto pawns_at_home = [](const chess::Position& position) {
    return (position.pieces(Side::white, Piece::pawn) & chess::rank_squares(1)) |
           (position.pieces(Side::black, Piece::pawn) & chess::rank_squares(6));
  };
  const chess::Bitboard must_stay = pawns_at_home(wanted_);
  std::optional<Board> board = Board::at_start(tags);
  for (auto move = moves.begin(); board; ++move) {
    const chess::Position& now = board->position();
    if (is(now)) return true;
    if (move == moves.end() || (must_stay & ~pawns_at_home(now)) != 0 || !board->follow(*move)) break;
  }
  return false;
}

}  // namespace pgncheck
