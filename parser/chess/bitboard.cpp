#include "parser/chess/bitboard.h"

namespace pgncheck::chess {
namespace {

struct Step {
  int files;
  int ranks;
};

constexpr std::array<Step, 8> king_steps{{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
constexpr std::array<Step, 8> knight_steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

// The square one step away, or none beyond the edge.
constexpr Bitboard stepped(Square from, Step step) {
  const unsigned file = file_of(from) + step.files;
  const unsigned rank = rank_of(from) + step.ranks;
  return file < 8 && rank < 8 ? bit(square_at(file, rank)) : 0;
}

constexpr void add_lines(Geometry& tables, Square from) {
  tables.direction[from].fill(Geometry::no_direction);
  for (std::uint8_t direction = 0; direction < 8; ++direction) {
    Bitboard& passed = tables.rays[direction][from];
    const Step step = king_steps[direction];
    for (Bitboard next = stepped(from, step); next != 0; next = stepped(first(next), step)) {
      tables.direction[from][first(next)] = direction;
      tables.between[from][first(next)] = passed;
      passed |= next;
    }
  }
}

constexpr void add_pieces(Geometry& tables, Side side, Square square) {
  auto& attacked = tables.attacks[index(side)];
  for (unsigned direction = 0; direction < 8; ++direction) {
    attacked[index(Piece::knight)][square] |= stepped(square, knight_steps[direction]);
    attacked[index(direction % 2 == 0 ? Piece::rook : Piece::bishop)][square] |= tables.rays[direction][square];
    attacked[index(Piece::queen)][square] |= tables.rays[direction][square];
    attacked[index(Piece::king)][square] |= stepped(square, king_steps[direction]);
  }
  auto& [quiet, capturing] = tables.origins[index(side)];
  for (unsigned piece = index(Piece::knight); piece <= index(Piece::king); ++piece) {
    quiet[piece][square] = capturing[piece][square] = attacked[piece][square];
  }
}

constexpr void add_pawn(Geometry& tables, Side side, Square square) {
  constexpr unsigned pawn = index(Piece::pawn);
  const int ahead = side == Side::white ? 1 : -1;
  const Bitboard double_step = rank_of(square) == own_rank(side, 3) ? stepped(square, {0, -2 * ahead}) : 0;
  auto& [quiet, capturing] = tables.origins[index(side)];
  tables.attacks[index(side)][pawn][square] = stepped(square, {-1, ahead}) | stepped(square, {1, ahead});
  capturing[pawn][square] = stepped(square, {-1, -ahead}) | stepped(square, {1, -ahead});
  quiet[pawn][square] = stepped(square, {0, -ahead}) | double_step;
}

constexpr Geometry make_geometry() {
  Geometry tables{};
  for (Square square = 0; square < 64; ++square) {
    add_lines(tables, square);
    for (const Side side : {Side::white, Side::black}) {
      add_pieces(tables, side, square);
      add_pawn(tables, side, square);
    }
  }
  for (unsigned line = 0; line < 8; ++line) {
    tables.named_file[line] = file_squares(line);
    tables.named_rank[line] = rank_squares(line);
  }
  tables.named_file[no_file] = tables.named_rank[no_rank] = ~Bitboard{0};
  return tables;
}

}  // namespace

constexpr Geometry geometry = make_geometry();

}  // namespace pgncheck::chess
