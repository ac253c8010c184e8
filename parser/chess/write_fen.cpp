#include <algorithm>
#include <cstring>
#include <utility>

#include "diagnostics/decimal.h"
#include "parser/chess/fen.h"
#include "parser/chess/names.h"
#include "parser/chess/rules.h"

namespace pgncheck::chess {
namespace {

char fen_letter(Side side, Piece piece) { return fen_letters[6 * index(side) + index(piece) - 1]; }

char letter_on(const Position& position, Square square) {
  if (!has(position.occupied(), square)) return '.';
  return fen_letter(has(position.pieces(Side::white), square) ? Side::white : Side::black, position.piece_on(square));
}

std::string hand_of(const Position& position, Side side) {
  std::string text;
  for (const Piece piece : {Piece::queen, Piece::rook, Piece::bishop, Piece::knight, Piece::pawn})
    text.append(position.tally().in_hand(side, piece), fen_letter(side, piece));
  return text;
}

// K or Q for the outermost rook, and its file for any other.
char castling_letter(const Position& position, Side side, MoveKind wing) {
  const Square rook = position.castling(side, wing).rook_from;
  const Bitboard rooks = position.pieces(side, Piece::rook) & rank_squares(rank_of(rook));
  const bool short_wing = wing == MoveKind::short_castle;
  if (rook == (short_wing ? last(rooks) : first(rooks)))
    return fen_letter(side, short_wing ? Piece::king : Piece::queen);
  return static_cast<char>((side == Side::white ? 'A' : 'a') + file_of(rook));
}

char* write_castling(char* out, const Position& position) {
  char* at = out;
  for (const Side side : {Side::white, Side::black}) {
    for (const MoveKind wing : both_wings) {
      if (position.castling_right(side, wing) == CastlingRight::held) *at++ = castling_letter(position, side, wing);
    }
  }
  if (at == out) *at++ = '-';
  return at;
}

char* put(char* out, std::string_view text) { return std::copy(text.begin(), text.end(), out); }

// With its "/". Returns its end.
char* write_rank(char* at, const std::array<char, 64>& letters, unsigned rank, Bitboard promoted) {
  int empty = 0;
  for (Square square = square_at(0, rank); square < square_at(8, rank); ++square) {
    // Each further empty square writes over the count so far, which needs no branch.
    empty = letters[square] == 0 ? empty + 1 : 0;
    at -= empty > 1 ? 1 : 0;
    *at++ = static_cast<char>(letters[square] | (empty > 0 ? '0' + empty : 0));
    if (has(promoted, square)) *at++ = '~';
  }
  *at++ = '/';
  return at;
}

}  // namespace

void FenWriter::follow(const Position& position) {
  Bitboard changed = 0;
  const auto compare = [&](std::size_t set, Bitboard now) { changed |= std::exchange(written_[set], now) ^ now; };
  for (const Piece piece : all_pieces) compare(index(piece) - 1, position.pieces(piece));
  compare(6, position.pieces(Side::white));
  compare(7, position.tally().promoted);
  for (const Square square : Squares(changed))
    letters_[square] = has(position.occupied(), square) ? letter_on(position, square) : '\0';
  while (changed != 0) {
    const unsigned rank = rank_of(first(changed));
    char* const text = ranks_[rank].text.data();
    ranks_[rank].size = write_rank(text, letters_, rank, position.tally().promoted) - text;
    changed &= ~rank_squares(rank);
  }
}

std::string_view FenWriter::write(const Position& position) {
  follow(position);
  char* out = room_.data();
  for (unsigned rank = 8; rank-- > 0; out += ranks_[rank].size)
    std::memcpy(out, ranks_[rank].text.data(), ranks_[rank].text.size());
  --out;
  const Traits& traits = rules_of(position).traits;
  if (traits.has_drops) out = put(out, '[' + hand_of(position, Side::white) + hand_of(position, Side::black) + ']');
  out = write_castling(put(out, position.side_to_move() == Side::white ? " w " : " b "), position);
  out = position.en_passant() == no_square ? put(out, " - ") : put(out, ' ' + square_name(position.en_passant()) + ' ');
  for (const Side side : {Side::white, Side::black}) {
    if (!traits.counts_checks) break;
    *out++ = static_cast<char>('0' + Tally::winning_checks - position.tally().checks[index(side)]);
    *out++ = side == Side::white ? '+' : ' ';
  }
  return {room_.data(), write_decimal(put(write_decimal(out, position.halfmove_clock()), " "), position.move_number())};
}

std::string write_fen(const Position& position) { return std::string(FenWriter().write(position)); }

std::string draw_board(const Position& position) {
  std::string text;
  for (unsigned rank = 8; rank-- > 0;) {
    text += {rank_digit(rank), ' '};
    for (unsigned file = 0; file < 8; ++file) {
      text += {' ', letter_on(position, square_at(file, rank))};
    }
    if (const Side side = rank == 0 ? Side::white : Side::black; rank == own_rank(side, 0)) {
      const std::string counted = hand_of(position, side).append(position.tally().checks[index(side)], '+');
      if (!counted.empty()) text += "  [" + counted + ']';
    }
    text += '\n';
  }
  return text + "   a b c d e f g h";
}

}  // namespace pgncheck::chess
