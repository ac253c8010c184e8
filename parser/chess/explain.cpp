#include "parser/chess/explain.h"

#include <span>

#include "diagnostics/messages.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/names.h"
#include "parser/chess/rules.h"

namespace pgncheck::chess {
namespace {

// The piece of a set in line with `from` that stands closest to it.
Bitboard nearest(Bitboard squares, Square from) { return bit(first(squares) > from ? first(squares) : last(squares)); }

// Empty if it is the king's safety, or nothing.
Message why_variant_refuses(const Position& position, Move move) {
  switch (rules_of(position).objection(position, move)) {
    case Objection::capture_is_compulsory: {
      const Move capture = legal_moves(position, 1).front();
      return msg::capture_is_compulsory(name_pieces(position, bit(capture.from)), square_name(capture.to));
    }
    case Objection::king_captures: return msg::king_cannot_capture();
    case Objection::own_king_explodes: return msg::own_king_explodes(position.side_to_move());
    case Objection::gives_check: return msg::check_is_forbidden();
    default: return {};
  }
}

Message why_no_drop(const Position& position, Piece piece, Square to) {
  if (position.tally().in_hand(position.side_to_move(), piece) == 0) return msg::none_in_hand(msg::piece(piece));
  if (has(position.occupied(), to)) return msg::drop_needs_empty_square(name_pieces(position, bit(to)));
  if (!has(position.drop_squares(piece), to)) return msg::pawn_dropped_on_back_rank();
  return msg::in_check(position.side_to_move(), name_pieces(position, position.checkers()));
}

Message why_no_castling(const Position& position, MoveKind wing) {
  const Side us = position.side_to_move();
  const bool is_queenside = wing == MoveKind::long_castle;
  if (!rules_of(position).traits.has_castling) return msg::variant_has_no_castling();
  switch (position.castling_right(us, wing)) {
    case CastlingRight::held: break;
    case CastlingRight::not_given: return msg::no_castling_right(us, is_queenside);
    case CastlingRight::castled: return msg::already_castled(us);
    case CastlingRight::king_moved: return msg::king_has_moved(us);
    case CastlingRight::rook_moved: return msg::rook_has_moved(us, is_queenside);
    case CastlingRight::rook_captured: return msg::rook_was_captured(us, is_queenside);
  }
  if (position.in_check()) return msg::castles_out_of_check(us, name_pieces(position, position.checkers()));
  const Castling castling = position.castling(us, wing);
  if (const Bitboard blockers = castling.path() & position.occupied(); blockers != 0)
    return msg::castling_blocked(name_pieces(position, blockers));
  const Square step = position.attacked_step(castling);
  if (step == no_square) return why_variant_refuses(position, {.kind = wing});
  const Bitboard attackers = position.attackers(opponent(us), step, position.occupied() ^ bit(castling.rook_from));
  const auto& words = step == castling.king_to ? msg::castles_into_check : msg::castles_through_check;
  return words(us, square_name(step), name_pieces(position, attackers));
}

Message why_no_such_piece(const Position& position, MovePattern pattern, Piece piece) {
  const Side us = position.side_to_move();
  if (pattern.has_from_square() && has(position.pieces(opponent(us)), pattern.from_square()))
    return msg::opponents_piece(name_pieces(position, bit(pattern.from_square())), opponent(us), us);
  const Message name = msg::piece(piece);
  if (piece != Piece::none && position.pieces(us, piece) == 0) return msg::has_none(us, name);
  if (pattern.has_from_square()) return msg::has_none_on_square(us, name, square_name(pattern.from_square()));
  if (pattern.from_file != no_file) return msg::has_none_on_file(us, name, file_letter(pattern.from_file));
  return msg::has_none_on_rank(us, name, rank_digit(pattern.from_rank));
}

// Empty if the pattern promotes just when it must.
Message why_wrong_promotion(const Position& position, MovePattern pattern, Piece piece) {
  if (position.promotes(piece, pattern.to)) {
    if (position.can_promote_to(pattern.promotion)) return {};
    if (pattern.promotion != Piece::none) return msg::cannot_promote_to(msg::piece(pattern.promotion));
    return msg::must_promote(square_name(pattern.to));
  }
  if (pattern.promotion == Piece::none) return {};
  if (piece != Piece::pawn) return msg::only_pawns_promote();
  return msg::promotes_too_early(position.side_to_move(), rank_digit(own_rank(position.side_to_move(), 7)));
}

// For a move with a clear path.
Message why_king_unsafe(const Position& position, Piece piece, Square from, Square to) {
  const Side us = position.side_to_move();
  const Move move{.piece = piece, .from = from, .to = to};
  if (Message own_reason = why_variant_refuses(position, move); !own_reason.empty()) return own_reason;
  const Bitboard checkers = position.after(move).checkers(us);
  if (piece == Piece::king) return msg::king_steps_into_check(square_name(to), name_pieces(position, checkers));
  const Bitboard uncovered = checkers & ~position.checkers();
  if (uncovered == 0) return msg::in_check(us, name_pieces(position, position.checkers()));
  if (position.variant() == Variant::atomic && position.captures(piece, to))
    return msg::explosion_exposes_king(us, name_pieces(position, uncovered));
  if (position.is_en_passant(piece, to)) return msg::en_passant_exposes_king(us, name_pieces(position, uncovered));
  return msg::pinned(name_pieces(position, bit(from)), name_pieces(position, uncovered));
}

// For pieces that would reach `to` on an empty board. Those with a clear path came closer, so they alone are told of.
Message why_held_back(const Position& position, Piece piece, Bitboard in_reach, Square to) {
  std::vector<Message> blocked;
  std::vector<Message> unsafe;
  for (const Square from : Squares(in_reach)) {
    const bool pushes = piece == Piece::pawn && file_of(from) == file_of(to);
    const Bitboard blockers = (between(from, to) | (pushes ? bit(to) : 0)) & position.occupied();
    if (blockers != 0) {
      blocked.push_back(msg::blocked(name_pieces(position, bit(from)), name_pieces(position, nearest(blockers, from))));
    } else if (Message why = why_king_unsafe(position, piece, from, to);
               std::count(unsafe.begin(), unsafe.end(), why) == 0) {
      unsafe.push_back(std::move(why));
    }
  }
  return joined(msg::both_reasons, unsafe.empty() ? blocked : unsafe);
}

Message why_out_of_reach(const Position& position, MovePattern pattern, Piece piece, Bitboard named) {
  const std::string to = square_name(pattern.to);
  const bool has_file = pattern.from_file != no_file;
  const bool has_rank = pattern.from_rank != no_rank;
  if (!several(named) && (piece == Piece::king || has_file || has_rank))
    return msg::cannot_reach(name_pieces(position, named), to);
  if (has_file) return msg::none_on_file_reaches(msg::piece(piece), file_letter(pattern.from_file), to);
  if (has_rank) return msg::none_on_rank_reaches(msg::piece(piece), rank_digit(pattern.from_rank), to);
  return msg::none_reaches(msg::piece(piece), to);
}

Message why_no_pawn_move(const Position& position, MovePattern pattern, Bitboard named) {
  const Side us = position.side_to_move();
  const Square to = pattern.to;
  const Bitboard pushers = origins(us, Piece::pawn, to, false) & named;
  const Bitboard takers = origins(us, Piece::pawn, to, true) & named;
  const bool may_take = takers != 0 && (pattern.capture || pattern.from_file != no_file);
  if (may_take && position.captures(Piece::pawn, to)) return why_held_back(position, Piece::pawn, takers, to);
  if (pushers != 0) return why_held_back(position, Piece::pawn, pushers, to);
  if (may_take) {
    if (rank_of(to) == own_rank(us, 5) && has(position.pieces(opponent(us), Piece::pawn), behind(us, to)))
      return msg::en_passant_too_late(name_pieces(position, bit(behind(us, to))));
    return msg::nothing_to_capture(square_name(to));
  }
  if (takers != 0 && position.captures(Piece::pawn, to)) return msg::pawn_must_capture(square_name(to));
  return why_out_of_reach(position, pattern, Piece::pawn, named);
}

// For a normal pattern that no piece can legally follow.
Message why_no_candidate(const Position& position, MovePattern pattern) {
  const Side us = position.side_to_move();
  const Piece piece = position.piece_meant(pattern);
  const Bitboard named = piece == Piece::none ? 0 : position.pieces(us, piece) & named_squares(pattern);
  if (named == 0) return why_no_such_piece(position, pattern, piece);
  if (has(position.pieces(us), pattern.to))
    return msg::own_piece_on_target(us, msg::piece(position.piece_on(pattern.to)), square_name(pattern.to));
  if (piece == Piece::pawn) return why_no_pawn_move(position, pattern, named);
  const Bitboard in_reach = attacks(us, piece, pattern.to) & named;
  if (in_reach == 0) return why_out_of_reach(position, pattern, piece, named);
  return why_held_back(position, piece, in_reach, pattern.to);
}

// Empty if the only fault is that several moves fit.
Message why_illegal(const Position& position, MovePattern pattern) {
  const Side us = position.side_to_move();
  if (position.outcome() != Outcome::missing) return why_game_is_over(position);
  const MoveKind kind = position.kind_meant(pattern);
  if (kind == MoveKind::null) return msg::passes_in_check(us, name_pieces(position, position.checkers()));
  if (kind == MoveKind::drop) return why_no_drop(position, position.piece_meant(pattern), pattern.to);
  if (is_castling(kind)) return why_no_castling(position, kind);
  if (position.candidates(pattern) == 0) return why_no_candidate(position, pattern);
  return why_wrong_promotion(position, pattern, position.piece_meant(pattern));
}

Explanation explain_ambiguity(const Position& position, MovePattern pattern, const PieceLetters& letters) {
  const Piece piece = position.piece_meant(pattern);
  Explanation explanation;
  std::vector<std::string> squares;
  for (const Square from : Squares(position.candidates(pattern))) {
    squares.push_back(square_name(from));
    explanation.candidates.push_back(
        san(position, {.piece = piece, .promotion = pattern.promotion, .from = from, .to = pattern.to}, letters));
  }
  const Message all = msg::both(joined(msg::listed, std::span(squares).first(squares.size() - 1)), squares.back());
  explanation.reason =
      (squares.size() == 2 ? msg::both_reach : msg::all_reach)(msg::pieces(piece), all, square_name(pattern.to));
  return explanation;
}

Message why_nothing_fits(const Position& position, const Description& description) {
  const Described& mover = description.mover;
  if (position.outcome() != Outcome::missing) return why_game_is_over(position);
  if (description.castles)
    return why_no_castling(position, mover.wing == Wing::queen ? MoveKind::long_castle : MoveKind::short_castle);
  if (position.in_check()) return msg::in_check(position.side_to_move(), name_pieces(position, position.checkers()));
  const auto letter = [](std::uint8_t files) { return file_letter(std::countr_zero(files)); };
  if (description.captures) {
    return description.target.piece == Piece::none
               ? msg::no_short_capture(letter(mover.files), letter(description.target.files))
               : msg::no_such_capture(mover.piece, description.target.piece);
  }
  std::vector<std::string> squares;
  for (const Square to : Squares(described_targets(position, description))) squares.push_back(square_name(to));
  return msg::no_such_quiet_move(mover.piece, joined(msg::either, squares));
}

}  // namespace

Message own_ending_in_words(const Position& position) {
  const Outcome outcome = position.own_outcome();
  const Side winner = outcome == Outcome::white_wins ? Side::white : Side::black;
  switch (position.variant()) {
    case Variant::atomic: return msg::king_is_blown_up(opponent(winner));
    case Variant::three_check: return msg::third_check_is_given(winner);
    case Variant::king_of_the_hill: return msg::king_is_on_hill(winner);
    case Variant::racing_kings: return outcome == Outcome::draw ? msg::race_is_drawn() : msg::race_is_won(winner);
    default: break;
  }
  const Side side = position.side_to_move();
  return position.pieces(side) == 0 ? msg::has_no_men(side) : msg::has_no_move(side);
}

Message ending_in_words(const Position& position, Ending ending) {
  switch (ending) {
    case Ending::variant: return own_ending_in_words(position);
    case Ending::mate: return msg::is_mated(position.side_to_move());
    case Ending::stalemate: return msg::is_stalemated(position.side_to_move());
    case Ending::insufficient: return msg::material_is_insufficient();
    case Ending::repetition: return msg::stands_three_times();
    default: return msg::fifty_moves();
  }
}

Message why_game_is_over(const Position& position) {
  if (position.own_outcome() != Outcome::missing) return msg::already_over(own_ending_in_words(position));
  return (position.in_check() ? msg::already_mated : msg::already_stalemated)(position.side_to_move());
}

Explanation explain(const Position& position, MovePattern pattern, const PieceLetters& letters) {
  if (position.resolve(pattern)) return {};
  Explanation explanation{.reason = why_illegal(position, pattern)};
  return explanation.reason.empty() ? explain_ambiguity(position, pattern, letters) : explanation;
}

Explanation explain(const Position& position, const Description& description, const std::vector<Move>& fitting,
                    const PieceLetters& letters) {
  Explanation explanation{.reason = fitting.empty() ? why_nothing_fits(position, description) : Message()};
  for (const Move move : fitting) explanation.candidates.push_back(san(position, move, letters));
  return explanation;
}

}  // namespace pgncheck::chess
