#include "parser/chess/slips.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"

namespace pgncheck::chess {
namespace {

// The likeliest comes first.
enum class Slip : std::uint8_t {
  form,            // the right move in the wrong form: bxc3 for Bxc3, e8 for e8=Q, Kg1 or O-O-O for O-O
  origin,          // the right piece and target: Nfd7 for Nbd7
  piece,           // the right target: Bf3 for Nf3
  similar_square,  // the next file or rank, or the rank as the other side counts it
  other_square,
  none
};

bool one_edit_apart(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  return a.size() <= 1 && b.size() <= 1;
}

// How the writer of `written` would have spelled a move: with as much of its from-square, and `x` only if they use it.
MovePattern in_style_of(MovePattern written, Move move, MovePattern canonical) {
  MovePattern styled = canonical;
  const bool pawn = move.piece == Piece::pawn;
  if (written.piece == Piece::none && written.has_from_square()) styled.piece = Piece::none;
  if (written.piece == Piece::pawn && pawn) styled.piece = Piece::pawn;
  if (written.has_from_square()) styled.capture = written.capture;
  const bool names_file = written.from_file != no_file && (written.piece != Piece::none || written.has_from_square());
  if (names_file || !pawn) styled.from_file = names_file ? static_cast<std::uint8_t>(file_of(move.from)) : no_file;
  styled.from_rank = written.from_rank != no_rank ? static_cast<std::uint8_t>(rank_of(move.from)) : no_rank;
  return styled;
}

// Whether two spellings differ only in `B` for `b`, and perhaps in `x`.
bool bishop_for_b_pawn(MovePattern bishop, MovePattern pawn) {
  return bishop.piece == Piece::bishop && bishop.from_file == no_file && bishop.from_rank == no_rank &&
         pawn.piece == Piece::none && pawn.from_file == 1 && pawn.from_rank == no_rank && bishop.to == pawn.to &&
         bishop.promotion == pawn.promotion;
}

bool similar_squares(Square a, Square b) {
  const int distance = std::abs(static_cast<int>(a) - static_cast<int>(b));
  return distance == 1 || distance == 8 || (a ^ b) == 56;
}

Slip castling_slip(const Position& position, MovePattern written, MoveKind wing) {
  const bool as_king_move =
      written.piece == Piece::king && written.to == position.castling(position.side_to_move(), wing).king_to;
  return as_king_move || is_castling(position.kind_meant(written)) ? Slip::form : Slip::none;
}

Slip slip_between(const Position& position, MovePattern written, Move move) {
  if (is_castling(move.kind)) return castling_slip(position, written, move.kind);
  if (written.kind != MoveKind::normal) return Slip::none;
  const MovePattern canonical = position.canonical_pattern(move);
  const MovePattern styled = in_style_of(written, move, canonical);
  MovePattern promotion_mended = written;
  promotion_mended.promotion = move.promotion;
  if (position.resolve(promotion_mended) == move || bishop_for_b_pawn(written, styled) ||
      bishop_for_b_pawn(styled, written)) {
    return Slip::form;
  }

  const bool same_move = written.to == move.to && position.piece_meant(written) == move.piece;
  MovePattern with_file = written;  // d5 for exd5 lacks two characters, but one thought
  with_file.from_file = canonical.from_file;
  if (same_move && position.resolve(with_file) == move) return Slip::origin;

  const std::string text = spell(written);
  if (!one_edit_apart(text, spell(canonical)) && !one_edit_apart(text, spell(styled))) return Slip::none;
  if (written.to == move.to) return same_move ? Slip::origin : Slip::piece;
  return similar_squares(written.to, move.to) ? Slip::similar_square : Slip::other_square;
}

}  // namespace

std::vector<Move> moves_one_slip_away(const Position& position, MovePattern pattern) {
  std::vector<std::pair<Slip, Move>> ranked;
  for (const Move move : legal_moves(position)) {
    const Slip slip = slip_between(position, pattern, move);
    if (slip != Slip::none) ranked.emplace_back(slip, move);
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Move> moves;
  moves.reserve(ranked.size());
  for (const auto& [slip, move] : ranked) {
    moves.push_back(move);
  }
  return moves;
}

}  // namespace pgncheck::chess
