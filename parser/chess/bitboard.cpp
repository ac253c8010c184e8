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

constexpr Bitboard ray(Square from, Step step) {
  Bitboard squares = 0;
  for (Bitboard next = stepped(from, step); next != 0; next = stepped(first(next), step)) squares |= next;
  return squares;
}

constexpr void add_lines(Geometry& tables, Square from) {
  for (const Step step : king_steps) {
    Bitboard passed = 0;
    Bitboard ahead = ray(from, step);
    for (Bitboard next = stepped(from, step); next != 0; next = stepped(first(next), step)) {
      ahead ^= next;
      tables.between[from][first(next)] = passed;
      tables.beyond[from][first(next)] = ahead;
      passed |= next;
    }
  }
}

constexpr void add_origins(Geometry& tables, Side side, Square to) {
  Geometry::ByPiece& from = tables.origins[index(side)][to];
  for (const Step step : knight_steps) from[index(Piece::knight)] |= stepped(to, step);
  for (const Step step : king_steps) {
    from[index(step.files == 0 || step.ranks == 0 ? Piece::rook : Piece::bishop)] |= ray(to, step);
    from[index(Piece::king)] |= stepped(to, step);
  }
  from[index(Piece::queen)] = from[index(Piece::rook)] | from[index(Piece::bishop)];
  const int back = side == Side::white ? -1 : 1;
  // Only in Horde does a pawn stand on its first rank, and it may take two steps from there too.
  const bool is_near_home = rank_of(to) == own_rank(side, 3) || rank_of(to) == own_rank(side, 2);
  const Bitboard double_step = is_near_home ? stepped(to, {0, 2 * back}) : 0;
  from[index(Piece::none)] = stepped(to, {0, back}) | double_step;
  from[index(Piece::pawn)] = stepped(to, {-1, back}) | stepped(to, {1, back});
}

constexpr MoveRule lettered_rule(Piece piece, unsigned file) {
  MoveRule rule{.from = file == no_file && piece != Piece::pawn ? every_square : 0,
                .onto_empty = every_square,
                .onto_enemy = every_square,
                .column = index(piece),
                .piece = piece};
  rule.moved[index(piece) - 1] = every_square;
  return rule;
}

// A pawn names its file just when it captures. Promotion and en passant fit no rule.
constexpr MoveRule pawn_rule(unsigned file) {
  const bool captures = file != no_file;
  return {.moved = {every_square},
          .from = captures ? file_squares(file) : every_square,
          .onto_empty = captures ? 0 : ~back_ranks,
          .onto_enemy = captures ? ~back_ranks : 0,
          .column = index(captures ? Piece::pawn : Piece::none),
          .piece = Piece::pawn};
}

constexpr Geometry make_geometry() {
  Geometry tables{};
  for (Square square = 0; square < 64; ++square) {
    add_lines(tables, square);
    add_origins(tables, Side::white, square);
    add_origins(tables, Side::black, square);
  }
  for (unsigned file = 0; file <= no_file; ++file) {
    tables.rules[file][index(Piece::none)] = pawn_rule(file);
    for (const Piece piece : all_pieces) tables.rules[file][index(piece)] = lettered_rule(piece, file);
  }
  for (unsigned line = 0; line < 8; ++line) {
    tables.named_file[line] = file_squares(line);
    tables.named_rank[line] = rank_squares(line);
  }
  tables.named_file[no_file] = tables.named_rank[no_rank] = every_square;
  return tables;
}

}  // namespace

constexpr Geometry geometry = make_geometry();

}  // namespace pgncheck::chess
