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

// It has room for the other fields too.
std::string placement_field(const Position& position) {
  std::array<char, 64> letters;
  for (const Side side : {Side::white, Side::black}) {
    for (const Piece piece : all_pieces) {
      for (const Square square : Squares(position.pieces(side, piece))) letters[square] = fen_letter(side, piece);
    }
  }
  std::string text(96 + std::popcount(position.tally().promoted), '\0');
  char* at = text.data();
  for (unsigned rank = 8; rank-- > 0; *at++ = '/') {
    Square next = square_at(0, rank);
    for (const Square square : Squares(position.occupied() & rank_squares(rank))) {
      *at = static_cast<char>('0' + square - next);
      at += square != next ? 1 : 0;
      *at++ = letters[square];
      if (has(position.tally().promoted, square)) *at++ = '~';
      next = square + 1;
    }
    if (next < square_at(8, rank)) *at++ = static_cast<char>('0' + square_at(8, rank) - next);
  }
  text.resize(at - text.data() - 1);
  return text;
}

std::string hand_of(const Position& position, Side side) {
  std::string text;
  for (const Piece piece : {Piece::queen, Piece::rook, Piece::bishop, Piece::knight, Piece::pawn})
    text.append(position.tally().in_hand(side, piece), fen_letter(side, piece));
  return text;
}

std::string checks_left(const Position& position, Side side) {
  return std::to_string(Tally::winning_checks - position.tally().checks[index(side)]);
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

std::string castling_field(const Position& position) {
  std::string text;
  for (const Side side : {Side::white, Side::black}) {
    for (const MoveKind wing : both_wings) {
      if (position.castling_right(side, wing) == CastlingRight::held) text += castling_letter(position, side, wing);
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

std::string write_fen(const Position& position) {
  const Traits& traits = rules_of(position).traits;
  std::string text = placement_field(position);
  if (traits.has_drops) text += '[' + hand_of(position, Side::white) + hand_of(position, Side::black) + ']';
  text.append(position.side_to_move() == Side::white ? " w " : " b ").append(castling_field(position)) += ' ';
  text.append(position.en_passant() == no_square ? "-" : square_name(position.en_passant())) += ' ';
  if (traits.counts_checks) text += checks_left(position, Side::white) + '+' + checks_left(position, Side::black) + ' ';
  text.append(std::to_string(position.halfmove_clock())) += ' ';
  text += std::to_string(position.move_number());
  return text;
}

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
