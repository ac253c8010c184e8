// Which move a pattern means, for any pattern. play.h has a short cut for the common ones.
#include <tuple>

#include "parser/chess/position.h"

namespace pgncheck::chess {

Piece Position::piece_meant(MovePattern pattern) const {
  if (pattern.piece != Piece::none) return pattern.piece;
  return pattern.has_from_square() ? piece_on(pattern.from_square()) : Piece::pawn;
}

MoveKind Position::kind_meant(MovePattern pattern) const {
  if (pattern.kind != MoveKind::normal || !pattern.has_from_square()) return pattern.kind;
  const Square from = pattern.from_square();
  const unsigned rank = own_rank(side_to_move(), 0);
  if (!has(ours_ & pieces(Piece::king), from) || piece_meant(pattern) != Piece::king ||
      pattern.promotion != Piece::none || rank_of(from) != rank || rank_of(pattern.to) != rank) {
    return MoveKind::normal;
  }
  // Programs write castling as the king's leap to its new square, or as the king taking its own rook.
  const bool rightwards = pattern.to > from;
  const bool leaps = file_of(pattern.to) == (rightwards ? 6 : 2) && between(from, pattern.to) != 0;
  const bool takes_rook = has(castlers_ & pieces(Piece::rook), pattern.to);
  if (!leaps && !takes_rook) return MoveKind::normal;
  return rightwards ? MoveKind::short_castle : MoveKind::long_castle;
}

Bitboard Position::candidates(MovePattern pattern) const {
  const Piece piece = piece_meant(pattern);
  if (piece == Piece::none) return 0;
  const bool only_pushes = piece == Piece::pawn && !pattern.capture && pattern.from_file == no_file;
  if (only_pushes && captures(piece, pattern.to)) return 0;
  return movers(piece, pattern.to) & named_squares(pattern);
}

std::optional<Move> Position::resolve(MovePattern pattern) const {
  const MoveKind kind = kind_meant(pattern);
  if (is_castling(kind)) return can_castle(kind) ? std::optional(Move{.kind = kind}) : std::nullopt;
  if (kind == MoveKind::null)
    return in_check() || own_outcome() != Outcome::missing ? std::nullopt : std::optional(Move{.kind = kind});
  if (kind == MoveKind::drop) {
    const Move drop{.kind = kind, .piece = piece_meant(pattern), .to = pattern.to};
    return has(drop_squares(drop.piece), drop.to) && variant_allows(drop) ? std::optional(drop) : std::nullopt;
  }
  if (kind == MoveKind::unread) return std::nullopt;
  const Bitboard fitting = candidates(pattern);
  if (fitting == 0 || several(fitting)) return std::nullopt;
  const Piece piece = piece_meant(pattern);
  if (promotes(piece, pattern.to) ? !can_promote_to(pattern.promotion) : pattern.promotion != Piece::none) {
    return std::nullopt;
  }
  return Move{.piece = piece, .promotion = pattern.promotion, .from = first(fitting), .to = pattern.to};
}

MovePattern Position::canonical_pattern(Move move) const {
  if (move.kind != MoveKind::normal)
    return {.kind = move.kind, .piece = move.piece, .to = static_cast<std::uint8_t>(move.to)};
  MovePattern pattern{
      .to = static_cast<std::uint8_t>(move.to), .promotion = move.promotion, .capture = captures(move.piece, move.to)};
  if (move.piece == Piece::pawn) {
    if (pattern.capture) pattern.from_file = static_cast<std::uint8_t>(file_of(move.from));
    return pattern;
  }
  pattern.piece = move.piece;
  const Bitboard rivals = movers(move.piece, move.to) & ~bit(move.from);
  if (rivals != 0) disambiguate(pattern, move.from, rivals);
  return pattern;
}

// The one piece that can make the move, if it is named just as in SAN; otherwise none.
Bitboard Position::named_mover(Piece letter, unsigned from_file, Square to) const {
  if (letter <= Piece::pawn) return 0;
  const Bitboard legal = legal_among(attacks(Side::black, letter, to) & pieces(letter) & ours_, letter, to);
  const Bitboard named = legal & geometry.named_file[from_file];
  if (named == 0 || several(named)) return 0;
  const bool needs_file = legal != named;
  return needs_file == (from_file != no_file) ? named : 0;
}

Played Position::play(const MovePattern& pattern) {
  const bool may_be_ordinary =
      pattern.kind == MoveKind::normal && pattern.promotion == Piece::none && pattern.from_rank == no_rank;
  if (Position next; may_be_ordinary && play_ordinary(pattern.piece, pattern.from_file, pattern.to, next)) {
    const bool capture = has(theirs_, pattern.to);
    *this = next;
    return {.legal = true, .capture = capture, .check = in_check(), .mate = is_checkmate(), .canonical = true};
  }
  const std::optional<Move> move = resolve(pattern);
  if (!move) return {};
  const MovePattern san = canonical_pattern(*move);
  const bool canonical =
      pattern.kind != MoveKind::normal ||
      (pattern.piece == san.piece && pattern.from_file == san.from_file && pattern.from_rank == san.from_rank);
  make(*move);
  Played played = effect();
  std::tie(played.legal, played.capture, played.canonical) = std::tuple(true, san.capture, canonical);
  return played;
}

}  // namespace pgncheck::chess
