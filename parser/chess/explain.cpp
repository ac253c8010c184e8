#include "parser/chess/explain.h"

#include "parser/chess/names.h"
#include "parser/chess/slips.h"

namespace pgncheck::chess {
namespace {

std::string mover_name(const Position& position) { return side_name(position.side_to_move()); }

std::string in_check_from(const Position& position) {
  return mover_name(position) + " is in check from " + name_pieces(position, position.checkers());
}

// The piece of a set in line with `from` that stands closest to it.
Bitboard nearest(Bitboard squares, Square from) { return bit(first(squares) > from ? first(squares) : last(squares)); }

std::string why_no_castling_right(const Position& position, MoveKind wing) {
  const std::string mover = mover_name(position);
  const std::string flank = wing == MoveKind::short_castle ? "kingside" : "queenside";
  switch (position.castling_right(position.side_to_move(), wing)) {
    case CastlingRight::held: return {};
    case CastlingRight::not_given: return "the FEN gives " + mover + " no right to castle " + flank;
    case CastlingRight::castled: return mover + " has already castled";
    case CastlingRight::king_moved: return mover + "'s king has moved";
    case CastlingRight::rook_moved: return mover + "'s " + flank + " rook has moved";
    case CastlingRight::rook_captured: return mover + "'s " + flank + " rook has been captured";
  }
  return {};
}

std::string why_no_castling(const Position& position, MoveKind wing) {
  if (std::string reason = why_no_castling_right(position, wing); !reason.empty()) return reason;
  if (position.in_check()) return in_check_from(position) + ", and cannot castle out of check";
  const Castling castling = position.castling(position.side_to_move(), wing);
  if (const Bitboard blockers = castling.path() & position.occupied(); blockers != 0) {
    return "castling is blocked by " + name_pieces(position, blockers);
  }
  const Square step = position.attacked_step(castling);
  const Bitboard attackers =
      position.attackers(opponent(position.side_to_move()), step, position.occupied() ^ bit(castling.rook_from));
  return mover_name(position) + " cannot castle " + (step == castling.king_to ? "into" : "through") +
         " check: " + square_name(step) + " is attacked by " + name_pieces(position, attackers);
}

// " on b1", " on the b-file", " on rank 1" or nothing.
std::string named_place(MovePattern pattern) {
  if (pattern.has_from_square()) return " on " + square_name(pattern.from_square());
  if (pattern.from_file != no_file) return std::string(" on the ") + file_letter(pattern.from_file) + "-file";
  if (pattern.from_rank != no_rank) return std::string(" on rank ") + rank_digit(pattern.from_rank);
  return {};
}

std::string why_no_such_piece(const Position& position, MovePattern pattern, Piece piece) {
  const Side them = opponent(position.side_to_move());
  if (pattern.has_from_square() && has(position.pieces(them), pattern.from_square())) {
    return name_pieces(position, bit(pattern.from_square())) + " is " + side_name(them) + "'s, and it is " +
           mover_name(position) + "'s move";
  }
  const bool has_none = piece != Piece::none && position.pieces(position.side_to_move(), piece) == 0;
  return mover_name(position) + " has no " + piece_name(piece) + (has_none ? "" : named_place(pattern));
}

// Empty if the pattern promotes just when it must.
std::string why_wrong_promotion(const Position& position, MovePattern pattern, Piece piece) {
  if (position.promotes(piece, pattern.to)) {
    if (is_promotion_piece(pattern.promotion)) return {};
    if (pattern.promotion != Piece::none) return "a pawn cannot promote to a " + piece_name(pattern.promotion);
    return "a pawn that reaches " + square_name(pattern.to) + " must promote, but no piece is named";
  }
  if (pattern.promotion == Piece::none) return {};
  if (piece != Piece::pawn) return "only a pawn can promote";
  return mover_name(position) + "'s pawns promote only on rank " + rank_digit(own_rank(position.side_to_move(), 7));
}

// For a move with a clear path.
std::string why_king_unsafe(const Position& position, Piece piece, Square from, Square to) {
  const Bitboard checkers = position.checkers_after(piece, from, to);
  if (piece == Piece::king) {
    return "on " + square_name(to) + " the king would be in check from " + name_pieces(position, checkers);
  }
  const Bitboard uncovered = checkers & ~position.checkers();
  if (uncovered == 0) return in_check_from(position);
  if (position.is_en_passant(piece, to)) {
    return "capturing en passant would expose " + mover_name(position) + "'s king to " +
           name_pieces(position, uncovered);
  }
  return name_pieces(position, bit(from)) + " is pinned by " + name_pieces(position, uncovered);
}

// For pieces that would reach `to` on an empty board. Those with a clear path came closer, so they alone are told of.
std::string why_held_back(const Position& position, Piece piece, Bitboard in_reach, Square to) {
  std::string blocked;
  std::string unsafe;
  for (const Square from : Squares(in_reach)) {
    const bool pushes = piece == Piece::pawn && file_of(from) == file_of(to);
    const Bitboard blockers = (between(from, to) | (pushes ? bit(to) : 0)) & position.occupied();
    const std::string reason = blockers == 0 ? why_king_unsafe(position, piece, from, to)
                                             : name_pieces(position, bit(from)) + " is blocked by " +
                                                   name_pieces(position, nearest(blockers, from));
    std::string& reasons = blockers == 0 ? unsafe : blocked;
    if (reasons.find(reason) == std::string::npos) reasons += (reasons.empty() ? "" : ", and ") + reason;
  }
  return unsafe.empty() ? blocked : unsafe;
}

std::string why_out_of_reach(const Position& position, MovePattern pattern, Piece piece, Bitboard named) {
  const bool singled_out = !several(named) && (piece == Piece::king || !named_place(pattern).empty());
  if (singled_out) return name_pieces(position, named) + " cannot reach " + square_name(pattern.to);
  return "no " + piece_name(piece) + named_place(pattern) + " can reach " + square_name(pattern.to);
}

std::string why_no_pawn_move(const Position& position, MovePattern pattern, Bitboard named) {
  const Side us = position.side_to_move();
  const Square to = pattern.to;
  const Bitboard pushers = origins(us, Piece::pawn, to, false) & named;
  const Bitboard takers = origins(us, Piece::pawn, to, true) & named;
  const bool may_take = takers != 0 && (pattern.capture || pattern.from_file != no_file);
  if (may_take && position.captures(Piece::pawn, to)) return why_held_back(position, Piece::pawn, takers, to);
  if (pushers != 0) return why_held_back(position, Piece::pawn, pushers, to);
  if (may_take) {
    if (rank_of(to) == own_rank(us, 5) && has(position.pieces(opponent(us), Piece::pawn), behind(us, to))) {
      return name_pieces(position, bit(behind(us, to))) +
             " can be captured en passant only straight after a two-square advance";
    }
    return "there is nothing to capture on " + square_name(to);
  }
  if (takers != 0 && position.captures(Piece::pawn, to)) {
    return "a pawn can reach " + square_name(to) + " only by capturing";
  }
  return why_out_of_reach(position, pattern, Piece::pawn, named);
}

// For a normal pattern that no piece can legally follow.
std::string why_no_candidate(const Position& position, MovePattern pattern) {
  const Side us = position.side_to_move();
  const Piece piece = position.piece_meant(pattern);
  const Bitboard named = piece == Piece::none ? 0 : position.pieces(us, piece) & named_squares(pattern);
  if (named == 0) return why_no_such_piece(position, pattern, piece);
  if (has(position.pieces(us), pattern.to)) {
    return mover_name(position) + "'s own " + piece_name(position.piece_on(pattern.to)) + " is already on " +
           square_name(pattern.to);
  }
  if (piece == Piece::pawn) return why_no_pawn_move(position, pattern, named);
  const Bitboard in_reach = attacks(us, piece, pattern.to) & named;
  if (in_reach == 0) return why_out_of_reach(position, pattern, piece, named);
  return why_held_back(position, piece, in_reach, pattern.to);
}

// Empty if the only fault is that several moves fit.
std::string why_illegal(const Position& position, MovePattern pattern) {
  if (position.is_checkmate()) return mover_name(position) + " is already checkmated";
  if (position.is_stalemate()) return mover_name(position) + " is already stalemated";
  const MoveKind kind = position.kind_meant(pattern);
  if (kind == MoveKind::null) return in_check_from(position) + ", and cannot pass";
  if (is_castling(kind)) return why_no_castling(position, kind);
  if (position.candidates(pattern) == 0) return why_no_candidate(position, pattern);
  return why_wrong_promotion(position, pattern, position.piece_meant(pattern));
}

Explanation explain_ambiguity(const Position& position, MovePattern pattern, const PieceLetters& letters) {
  const Piece piece = position.piece_meant(pattern);
  const Bitboard candidates = position.candidates(pattern);
  Explanation explanation{.reason = "the " + piece_name(piece) + "s on "};
  for (const Square from : Squares(candidates)) {
    if (from != first(candidates)) explanation.reason += from == last(candidates) ? " and " : ", ";
    explanation.reason += square_name(from);
    explanation.candidates.push_back(
        san(position, {.piece = piece, .promotion = pattern.promotion, .from = from, .to = pattern.to}, letters));
  }
  explanation.reason += explanation.candidates.size() == 2 ? " can both reach " : " can all reach ";
  explanation.reason += square_name(pattern.to);
  return explanation;
}

}  // namespace

Explanation explain(const Position& position, MovePattern pattern, const PieceLetters& letters) {
  if (position.resolve(pattern)) return {};
  Explanation explanation{.reason = why_illegal(position, pattern)};
  if (explanation.reason.empty()) return explain_ambiguity(position, pattern, letters);
  for (const Move move : moves_one_slip_away(position, pattern)) {
    explanation.suggestions.push_back(san(position, move, letters));
  }
  return explanation;
}

}  // namespace pgncheck::chess
