#include "parser/capture_facts.h"

#include "lexer/spelling/spellings.h"

namespace pgncheck {
namespace {

bool are_neighbours(unsigned one, unsigned other) { return (one - other) * (one - other) == 1; }

std::uint8_t square_byte(unsigned file, unsigned rank) {
  return static_cast<std::uint8_t>(chess::square_at(file, rank));
}

// Of a pawn's capture on the rank where it could be en passant.
[[gnu::noinline]] void read_en_passant(CaptureFacts& facts, const Text& text, const char* at) {
  while (*at == '+' || *at == '#' || *at == '!' || *at == '?' || is_blank(*at)) ++at;
  const std::optional<ReadSign> sign = (*at | 0x20) == 'e' && !is_digit(at[1]) ? read_sign(text, at) : std::nullopt;
  facts.en_passant.reset();
  if (!sign || sign->sign->kind != TokenKind::en_passant || text.has_letter_or_digit(sign->end)) return;
  facts.en_passant = true;
  facts.captured = Piece::pawn;
}

// "e4xd5" may be a pawn's move in the long form, but "g1xf3" leaves out the letter of some piece.
bool moves_pawn(const MoveSpelling& move) {
  if (move.head.piece != Piece::none) return move.head.piece == Piece::pawn;
  return are_neighbours(move.head.from_file, move.to_file) && are_neighbours(move.head.from_rank, move.to_rank) &&
         move.head.from_rank != 0 && move.head.from_rank != 7 &&
         (move.promotion != Piece::none) == (move.to_rank == 0 || move.to_rank == 7);
}

[[gnu::noinline]] void read_long_form(CaptureFacts& facts, const Text& text, const char* end,
                                      const MoveSpelling& move) {
  facts.from = square_byte(move.head.from_file, move.head.from_rank);
  facts.piece = moves_pawn(move) ? Piece::pawn : move.head.piece;
  if (facts.piece == Piece::pawn && move.to_rank == (move.head.from_rank < move.to_rank ? 5 : 2))
    read_en_passant(facts, text, end);
}

}  // namespace

// Whether a pawn moves cannot be predicted, so that is no branch.
void read_facts(CaptureFacts& facts, const Text& text, const char* end, PackedSpelling spelling,
                std::optional<Side> side) {
  if (spelling.kind() == MoveKind::unread) [[unlikely]]
    return;
  const unsigned file = spelling.from_file();
  const unsigned rank = spelling.to_rank();
  facts.to = square_byte(spelling.to_file(), rank);
  facts.en_passant = false;
  if (!spelling.is_ordinary() && spelling.unpacked().names_its_square()) [[unlikely]]
    return read_long_form(facts, text, end, spelling.unpacked());
  facts.piece = std::max(spelling.piece(), Piece::pawn);
  // A pawn of only one side can capture on the two ranks at either edge, or en passant on a given rank.
  const bool knows_side = side || rank < 2 || rank > 5;
  const auto is_black = static_cast<unsigned>(side.value_or(rank < 4 ? Side::black : Side::white));
  const unsigned pawn_rank = (rank ^ 7 * is_black) * static_cast<unsigned>(facts.piece == Piece::pawn);
  const unsigned knows_origin = static_cast<unsigned>(pawn_rank > 1) & static_cast<unsigned>(knows_side) &
                                static_cast<unsigned>(file != no_coordinate) &
                                static_cast<unsigned>(are_neighbours(file, spelling.to_file()));
  const unsigned origin = square_byte(file, rank + 2 * is_black - 1);
  facts.from = static_cast<std::uint8_t>(chess::no_square ^ ((chess::no_square ^ origin) * knows_origin));
  if (pawn_rank == 5) [[unlikely]]
    read_en_passant(facts, text, end);
}

}  // namespace pgncheck
