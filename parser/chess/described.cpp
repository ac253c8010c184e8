#include "parser/chess/described.h"

#include <algorithm>

namespace pgncheck::chess {
namespace {

Bitboard square_set(Square square) { return square == no_square ? 0 : bit(square); }

// Some writers mean the piece that started on that wing, and others the one that now stands nearer to it.
Bitboard on_wing(const Position& position, Side side, Described man, const Twins& twins) {
  const Bitboard all = position.pieces(side, man.piece);
  if (man.wing == Wing::either || !several(all)) return all;
  const bool starts_on_dark = (side == Side::white) == (man.wing == Wing::queen);
  const Bitboard by_origin = all & (man.piece == Piece::bishop ? (starts_on_dark ? dark_squares : ~dark_squares)
                                                               : square_set(twins.square(side, man.piece, man.wing)));
  Bitboard nearest = 0;
  for (unsigned step = 0; nearest == 0; ++step) nearest = all & file_squares(man.wing == Wing::queen ? step : 7 - step);
  return by_origin != 0 && several(nearest) ? by_origin : by_origin | nearest;
}

Bitboard squares_of(Side mover, Described place) {
  const Bitboard files = file_squares(0) * place.files;
  return place.rank == 0 ? files : files & rank_squares(own_rank(mover, place.rank - 1U));
}

void add_promotions(std::vector<Move>& moves, const Position& position, Move move, Piece named) {
  for (const Piece promotion : {Piece::none, Piece::queen, Piece::knight, Piece::rook, Piece::bishop}) {
    move.promotion = promotion;
    if (position.promotes(move.piece, move.to) == (promotion != Piece::none) &&
        (named == Piece::none || named == promotion))
      moves.push_back(move);
  }
}

std::vector<Move> moves_signs_aside(const Position& position, const Description& description, const Twins& twins) {
  std::vector<Move> moves;
  if (description.castles) {
    for (const MoveKind wing : both_wings) {
      const Wing other = wing == MoveKind::short_castle ? Wing::queen : Wing::king;
      if (description.mover.wing != other && position.can_castle(wing)) moves.push_back({.kind = wing});
    }
    return moves;
  }
  const Piece piece = description.mover.piece;
  const Bitboard movers = described_movers(position, description, twins);
  for (const Square to : Squares(described_targets(position, description, twins))) {
    if (position.captures(piece, to) != description.captures) continue;
    for (const Square from : Squares(position.movers(piece, to) & movers))
      add_promotions(moves, position, {.piece = piece, .from = from, .to = to}, description.promotion);
  }
  return moves;
}

bool bears_out_signs(const Position& position, const Description& description, Move move) {
  return (!description.en_passant || position.is_en_passant(move.piece, move.to)) &&
         (description.check_sign == 0 || !position.after(move).effect().belies(description.check_sign));
}

// One way to read a line so far.
struct Guess {
  Position position;
  Twins twins;
  std::size_t first;  // which of the moves in question it took
  bool lacks_sign = false;

  Guess after(Move move, bool has_sign) const {
    Guess next{position.after(move), twins, first, lacks_sign};
    next.twins.follow(next.position);
    next.lacks_sign |= next.position.in_check() && !has_sign;
    return next;
  }

  void go_on(const Description& written, std::vector<Guess>& guesses) const {
    for (const Move move : moves_signs_aside(position, written, twins)) {
      if (bears_out_signs(position, written, move)) guesses.push_back(after(move, written.check_sign != 0));
    }
  }

  void go_on(MovePattern written, std::vector<Guess>& guesses) const {
    if (const std::optional<Move> move = position.resolve(written)) guesses.push_back(after(*move, true));
  }
};

std::vector<Move> first_moves(const std::vector<Move>& moves, const std::vector<Guess>& guesses) {
  std::vector<Move> taken;
  taken.reserve(guesses.size());
  for (const Guess& guess : guesses) taken.push_back(moves[guess.first]);
  taken.erase(std::unique(taken.begin(), taken.end()), taken.end());
  return taken;
}

}  // namespace

void Twins::follow(const Position& position) {
  for (const Side side : {Side::white, Side::black}) {
    for (const Piece piece : {Piece::knight, Piece::rook}) {
      Pair& pair = squares_[index(side)][piece == Piece::rook ? 1 : 0];
      const Bitboard known = square_set(pair[0]) | square_set(pair[1]);
      const Bitboard left = known & ~position.pieces(side, piece);
      const Bitboard arrived = position.pieces(side, piece) & ~known;
      for (std::uint8_t& square : pair) {
        if ((square_set(square) & left) != 0)
          square = static_cast<std::uint8_t>(several(left) || several(arrived) ? no_square : first(arrived));
      }
    }
  }
}

Square Twins::square(Side side, Piece piece, Wing wing) const {
  return squares_[index(side)][piece == Piece::rook ? 1 : 0][wing == Wing::king ? 1 : 0];
}

Bitboard described_movers(const Position& position, const Description& description, const Twins& twins) {
  const Side us = position.side_to_move();
  return description.castles ? 0 : on_wing(position, us, description.mover, twins) & squares_of(us, description.mover);
}

Bitboard described_targets(const Position& position, const Description& description, const Twins& twins) {
  const Side us = position.side_to_move();
  const Bitboard place = squares_of(us, description.target);
  if (description.target.piece == Piece::none) return place;
  const Bitboard victims = on_wing(position, opponent(us), description.target, twins) & place;
  if (description.target.piece != Piece::pawn || position.en_passant() == no_square) return victims;
  const Square passed = position.en_passant();
  return victims | (has(place, passed) || has(place, behind(us, passed)) ? bit(passed) : 0);
}

std::vector<Move> described_moves(const Position& position, const Description& description, const Twins& twins) {
  std::vector<Move> moves = moves_signs_aside(position, description, twins);
  const auto fits = [&](Move move) { return bears_out_signs(position, description, move); };
  if (moves.size() > 1 && std::ranges::any_of(moves, fits)) std::erase_if(moves, std::not_fn(fits));
  return moves;
}

Narrowed narrow_down(const Position& position, const Description& description, const Twins& twins,
                     const LaterMoves& later) {
  constexpr std::size_t budget = 20'000;  // in positions; it keeps a game's time linear
  const std::vector<Move> moves = described_moves(position, description, twins);
  if (moves.size() <= 1) return {moves};
  std::vector<Guess> guesses;
  for (std::size_t each = 0; each < moves.size(); ++each)
    guesses.push_back(Guess{position, twins, each}.after(moves[each], description.check_sign != 0));
  // The guesses stay in the order of their first moves.
  for (std::size_t spent = 0; spent < budget && guesses.front().first != guesses.back().first;
       spent += guesses.size()) {
    const auto written = later();
    if (!written) {
      Narrowed open{first_moves(moves, guesses)};
      std::erase_if(guesses, [](const Guess& guess) { return guess.lacks_sign; });
      open.with_all_signs = first_moves(moves, guesses);
      return open;
    }
    std::vector<Guess> further;
    for (const Guess& guess : guesses) std::visit([&](const auto& move) { guess.go_on(move, further); }, *written);
    if (further.empty()) break;
    guesses = std::move(further);
  }
  return {first_moves(moves, guesses)};
}

std::optional<MovePattern> bishop_in_small_letter(const Position& position, MovePattern pattern) {
  const bool has_small_b = pattern.kind == MoveKind::normal && pattern.piece == Piece::none && pattern.from_file == 1 &&
                           pattern.from_rank == no_rank;
  if (!has_small_b || (pattern.capture && (file_of(pattern.to) == 0 || file_of(pattern.to) == 2))) return std::nullopt;
  const bool pawn_may_take =
      position.captures(Piece::pawn, pattern.to) && position.movers(Piece::pawn, pattern.to) != 0;
  if (pawn_may_take || position.resolve(pattern)) return std::nullopt;
  pattern.piece = Piece::bishop;
  pattern.from_file = no_file;
  return position.resolve(pattern) ? std::optional(pattern) : std::nullopt;
}

}  // namespace pgncheck::chess
