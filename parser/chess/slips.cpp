#include "parser/chess/slips.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "parser/chess/described.h"

namespace pgncheck::chess {
namespace {

// These come on top of `any_slip`.
constexpr Cost twin_overlooked = -15;  // Nd2 for Nbd2, which is common where it can happen
constexpr Cost wrong_form = 10;        // bxc3 for Bxc3, Kg1 for O-O
constexpr Cost other_twin = 15;        // Rfd1 for Rad1
constexpr Cost wrong_castling = 20;
constexpr Cost wrong_promotion = 20;
constexpr Cost next_line = 25;      // the neighbouring file or rank
constexpr Cost mirrored_rank = 25;  // as the other side counts it
constexpr Cost mirrored_file = 33;
constexpr Cost wrong_piece = 33;
constexpr Cost other_line = 38;
constexpr Cost rotated_square = 50;
constexpr Cost second_difference = 20;
constexpr Cost unrelated = 110;

// These stand alone. Many people leave a sign out, and few write one without cause.
constexpr Cost needless_origin = 35;
constexpr Cost unmarked_capture = 65;
constexpr Cost unmarked_check = 55;
constexpr Cost only_check = 20;  // the game has no "+", so its writer may never use one
constexpr Cost mate_as_check = 20;
constexpr Cost false_capture = 100;
constexpr Cost false_check = 90;
constexpr Cost false_mate = 80;

Cost line_cost(unsigned written, unsigned meant, Cost mirrored) {
  const bool is_next = written + 1 == meant || meant + 1 == written;
  if (written + meant == 7) return is_next ? mirrored - 7 : mirrored;
  return is_next ? next_line : other_line;
}

Cost target_cost(Square written, Square meant) {
  if (written == meant) return 0;
  if (file_of(written) == file_of(meant)) return line_cost(rank_of(written), rank_of(meant), mirrored_rank);
  if (rank_of(written) == rank_of(meant)) return line_cost(file_of(written), file_of(meant), mirrored_file);
  return written + meant == 63 ? rotated_square : 2 * other_line;
}

Cost origin_cost(MovePattern written, Move move, MovePattern canonical) {
  const bool is_named = written.from_file != no_file || written.from_rank != no_rank;
  const bool needs_name = canonical.from_file != no_file || canonical.from_rank != no_rank;
  if (!is_named) return !needs_name ? 0 : move.piece == Piece::pawn ? next_line : wrong_form;
  if (!has(named_squares(written), move.from))
    return move.piece == Piece::pawn || written.has_from_square() ? next_line : needs_name ? other_twin : other_line;
  return needs_name || written.has_from_square() ? 0 : wrong_form;
}

Cost piece_cost(MovePattern written, Piece named, Move move) {
  const bool is_small_b = named == Piece::pawn && written.from_file == 1 && move.piece == Piece::bishop;
  const bool is_capital_b =
      named == Piece::bishop && move.piece == Piece::pawn && file_of(move.from) == 1 && file_of(move.to) != 1;
  if (is_small_b || is_capital_b) return wrong_form;
  const bool names_other_origin = named != Piece::pawn && !has(named_squares(written), move.from);
  return wrong_piece + (names_other_origin ? next_line : 0);
}

Cost castling_cost(const Position& position, MovePattern written, MoveKind wing) {
  if (is_castling(position.kind_meant(written))) return wrong_castling;
  const bool is_kings_move =
      written.piece == Piece::king && written.to == position.castling(position.side_to_move(), wing).king_to;
  return is_kings_move ? wrong_form : unrelated;
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t best = std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter != other[at - 1] ? 1 : 0)});
      diagonal = std::exchange(row[at], best);
    }
  }
  return row.back();
}

Cost described_difference(const Position& position, const Description& written, Move move) {
  if (written.castles || move.kind != MoveKind::normal)
    return written.castles && is_castling(move.kind) ? wrong_castling : unrelated;
  const bool is_mover = has(described_movers(position, written), move.from);
  const bool is_target =
      has(described_targets(position, written), move.to) && position.captures(move.piece, move.to) == written.captures;
  if (is_mover && is_target) return written.promotion == Piece::none ? twin_overlooked : wrong_promotion;
  return is_mover ? other_line : is_target ? wrong_piece : wrong_piece + other_line + second_difference;
}

Cost difference(const Score& score, const Position& position, const Written& written, Move move) {
  const MovePattern canonical = position.canonical_pattern(move);
  const MovePattern pattern = written.pattern;
  if (written.form == Written::Form::unreadable) return 0;
  if (written.form == Written::Form::described) return described_difference(position, written.description, move);
  if (written.form == Written::Form::garbled)
    return other_line * static_cast<Cost>(edit_distance(written.text.substr(0, 8), spell(canonical, score.letters)));
  if (is_castling(move.kind)) return castling_cost(position, pattern, move.kind);
  if (pattern.kind != MoveKind::normal && pattern.kind != MoveKind::drop) return unrelated;
  if (pattern.kind != move.kind)
    return pattern.to == move.to && position.piece_meant(pattern) == move.piece ? wrong_form : unrelated;

  // Coordinates name no piece.
  const Piece named = pattern.piece != Piece::none ? pattern.piece
                      : pattern.has_from_square()  ? move.piece
                                                   : Piece::pawn;
  if (named == move.piece && pattern.to == move.to && pattern.promotion == move.promotion &&
      move.kind == MoveKind::normal && several(position.candidates(pattern)) && has(named_squares(pattern), move.from))
    return twin_overlooked;
  Cost all = 0;
  for (const Cost part :
       {named == move.piece ? origin_cost(pattern, move, canonical) : piece_cost(pattern, named, move),
        target_cost(pattern.to, move.to), pattern.promotion != move.promotion ? wrong_promotion : 0}) {
    if (part > 0) all += part + (all > 0 ? second_difference : 0);
  }
  return std::max(all, wrong_form);
}

}  // namespace

Cost slip_cost(const Score& score, const Position& position, const Written& written, Move move) {
  return cost::any_slip + std::min(difference(score, position, written, move), unrelated);
}

Cost sign_cost(const Score& score, const Written& written, Played played) {
  const MovePattern& pattern = written.pattern;
  Cost all = played.canonical || pattern.has_from_square() ? 0 : needless_origin;
  if (written.is_echo && has_false_sign(written, played)) return all;  // one mistake, written twice
  if (pattern.capture && !played.capture) all += false_capture;
  if (!pattern.capture && played.capture && score.marks_captures) all += unmarked_capture;
  if (played.fits(written.check_sign)) return all;
  if (written.check_sign == 0) return all + (score.marks_checks ? unmarked_check : only_check);
  if (!played.check) return all + false_check;
  return all + (played.mate ? mate_as_check : false_mate);
}

}  // namespace pgncheck::chess
