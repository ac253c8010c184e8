#include "parser/capture_facts.h"

#include "lexer/spellings.h"

namespace pgncheck {
namespace {

bool are_neighbours(unsigned one, unsigned other) { return one == other + 1 || other == one + 1; }

// "e4xd5" may be a pawn's move in the long form, but "g1xf3" leaves out the letter of some piece.
bool moves_pawn(const MoveSpelling& move) {
  if (move.head.piece != Piece::none || !move.names_its_square()) return move.head.piece <= Piece::pawn;
  return are_neighbours(move.head.from_file, move.to_file) && are_neighbours(move.head.from_rank, move.to_rank) &&
         move.head.from_rank != 0 && move.head.from_rank != 7 &&
         (move.promotion != Piece::none) == (move.to_rank == 0 || move.to_rank == 7);
}

// A pawn of only one side can capture on the two ranks at either edge.
std::optional<Side> side_of_pawn(const MoveSpelling& move, std::optional<Side> side) {
  if (move.head.from_rank != no_coordinate) return move.head.from_rank < move.to_rank ? Side::white : Side::black;
  if (side || (move.to_rank > 1 && move.to_rank < 6)) return side;
  return move.to_rank >= 6 ? Side::white : Side::black;
}

bool says_en_passant(const Text& text, const char* at) {
  while (*at == '+' || *at == '#' || *at == '!' || *at == '?') ++at;
  const std::optional<ReadSign> sign = read_sign(text, text.skip_blanks(at));
  return sign && sign->sign->kind == TokenKind::en_passant && !text.has_letter_or_digit(sign->end);
}

}  // namespace

CaptureFacts facts_in_text(const Text& text, const char* end, PackedSpelling spelling, std::optional<Side> side) {
  const MoveSpelling move = spelling.unpacked();
  const auto square = [](unsigned file, unsigned rank) {
    return static_cast<std::uint8_t>(chess::square_at(file, rank));
  };
  CaptureFacts facts{.piece = move.head.piece, .to = square(move.to_file, move.to_rank), .en_passant = false};
  if (move.names_its_square()) facts.from = square(move.head.from_file, move.head.from_rank);
  if (!moves_pawn(move)) return facts;

  facts.piece = Piece::pawn;
  side = side_of_pawn(move, side);
  if (side && move.head.from_file != no_coordinate && !move.names_its_square() &&
      are_neighbours(move.head.from_file, move.to_file) && chess::own_rank(*side, move.to_rank) > 1)
    facts.from = static_cast<std::uint8_t>(chess::behind(*side, square(move.head.from_file, move.to_rank)));
  if (side ? chess::own_rank(*side, move.to_rank) != 5 : move.to_rank != 2 && move.to_rank != 5) return facts;
  facts.en_passant = says_en_passant(text, end) ? std::optional(true) : std::nullopt;
  if (facts.en_passant) facts.captured = Piece::pawn;
  return facts;
}

CaptureFacts facts_on_board(const chess::Position& before, const chess::Position& after) {
  const Side side = before.side_to_move();
  const chess::Square from = chess::first(before.pieces(side) & ~after.pieces(side));
  const chess::Square to = chess::first(after.pieces(side) & ~before.pieces(side));
  const Piece on_target = before.piece_on(to);
  return {.piece = before.piece_on(from),
          .captured = on_target == Piece::none ? Piece::pawn : on_target,
          .from = static_cast<std::uint8_t>(from),
          .to = static_cast<std::uint8_t>(to),
          .en_passant = on_target == Piece::none,
          .is_from_board = true};
}

}  // namespace pgncheck
