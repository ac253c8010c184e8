#include "parser/chess/rules.h"

namespace pgncheck::chess {
namespace {

bool is_on_one_colour(Bitboard squares) { return (squares & dark_squares) == 0 || (squares & ~dark_squares) == 0; }

Bitboard men_but_kings(const Position& position) { return position.occupied() & ~position.pieces(Piece::king); }

// Whether these men are bishops that can never meet an opponent's.
bool are_opposite_bishops(const Position& position, Bitboard men) {
  const Bitboard white = men & position.pieces(Side::white);
  return men == position.pieces(Piece::bishop) && is_on_one_colour(white) && is_on_one_colour(men ^ white) &&
         !is_on_one_colour(men);
}

bool is_capture(const Position& position, Move move) {
  return move.kind == MoveKind::normal && position.captures(move.piece, move.to);
}

Outcome win_where(auto has_won) {
  return has_won(Side::white) ? win_of(Side::white) : has_won(Side::black) ? win_of(Side::black) : Outcome::missing;
}

struct Standard final : Rules {
  constexpr Standard() = default;
};

// A captured man changes sides, and may be put on any empty square in place of a move.
struct Crazyhouse final : Rules {
  constexpr Crazyhouse() : Rules({.has_drops = true, .lone_king_can_win = true}) {}

  void finish_move(const Position& before, Move move, Position& after) const override {
    Tally& tally = after.tally();
    if (move.kind == MoveKind::drop) --tally.in_hand(before.side_to_move(), move.piece);
    if (move.kind != MoveKind::normal) return;
    if (is_capture(before, move)) {
      const bool was_pawn = has(tally.promoted, move.to) || before.is_en_passant(move.piece, move.to);
      ++tally.in_hand(before.side_to_move(), was_pawn ? Piece::pawn : before.piece_on(move.to));
    }
    const bool is_promoted = has(tally.promoted, move.from) || move.promotion != Piece::none;
    tally.promoted = (tally.promoted & ~bit(move.from) & ~bit(move.to)) | (is_promoted ? bit(move.to) : 0);
  }

  bool is_insufficient(const Position& position) const override {
    const auto count = [&](Piece piece) {
      const Tally& tally = position.tally();
      return std::popcount(position.pieces(piece)) + tally.in_hand(Side::white, piece) +
             tally.in_hand(Side::black, piece);
    };
    return count(Piece::pawn) + count(Piece::rook) + count(Piece::queen) == 0 &&
           count(Piece::knight) + count(Piece::bishop) <= 1 && position.tally().promoted == 0;
  }
};

// A capture blows up the capturing man, and all but pawns around it.
struct Atomic final : Rules {
  constexpr Atomic() : Rules({.one_king_is_enough = true}) {}

  // Where the kings touch, to take one would blow up the other too.
  Bitboard king_attackers(const Position& position, Side side, Square square, Bitboard blockers) const override {
    const Bitboard their_king = position.pieces(opponent(side), Piece::king);
    const bool is_safe = their_king == 0 || (attacks(side, Piece::king, square) & their_king) != 0;
    return is_safe ? 0 : Rules::king_attackers(position, side, square, blockers);
  }

  Objection objection(const Position& position, Move move) const override {
    const Side us = position.side_to_move();
    if (!is_capture(position, move) || own_outcome(position) != Outcome::missing)
      return Rules::objection(position, move);
    if (move.piece == Piece::king) return Objection::king_captures;
    const bool hits_own_king = (attacks(us, Piece::king, move.to) & position.pieces(us, Piece::king)) != 0;
    return hits_own_king ? Objection::own_king_explodes : Rules::objection(position, move);
  }

  void finish_move(const Position& before, Move move, Position& after) const override {
    if (is_capture(before, move))
      after.take_off(bit(move.to) | (attacks(Side::white, Piece::king, move.to) & ~after.pieces(Piece::pawn)));
  }

  Outcome own_outcome(const Position& position) const override {
    return win_where([&](Side side) { return position.pieces(opponent(side), Piece::king) == 0; });
  }

  bool is_insufficient(const Position& position) const override {
    const Bitboard men = men_but_kings(position);
    // A man that stands beside its own king can be blown up with it.
    if ((men & position.pieces(Side::white)) != 0 && (men & position.pieces(Side::black)) != 0)
      return are_opposite_bishops(position, men);
    const bool can_queen = (position.pieces(Piece::queen) | position.pieces(Piece::pawn)) != 0;
    return !can_queen && std::popcount(men) <= (men == position.pieces(Piece::knight) ? 2 : 1);
  }
};

// Capturing is compulsory, and whoever cannot move has won. Giveaway also has castling. In Suicide a stalemate is won
// by the side with fewer men.
struct Antichess final : Rules {
  constexpr explicit Antichess(Variant kind)
      : Rules({.has_castling = kind == Variant::giveaway, .king_is_ordinary = true, .lone_king_can_win = true}) {}

  Bitboard king_attackers(const Position& /*position*/, Side /*side*/, Square /*square*/,
                          Bitboard /*blockers*/) const override {
    return 0;
  }

  Objection objection(const Position& position, Move move) const override {
    return is_capture(position, move) || !can_capture(position) ? Objection::none : Objection::capture_is_compulsory;
  }

  Outcome own_outcome(const Position& position) const override {
    const Side us = position.side_to_move();
    if (position.has_legal_move()) return Outcome::missing;
    const int lead = std::popcount(position.pieces(us)) - std::popcount(position.pieces(opponent(us)));
    if (position.variant() != Variant::suicide || lead < 0) return win_of(us);
    return lead == 0 ? Outcome::draw : win_of(opponent(us));
  }

  bool is_insufficient(const Position& position) const override {
    return are_opposite_bishops(position, position.occupied());
  }

  static bool can_capture(const Position& position) {
    const Side us = position.side_to_move();
    for (const Square victim : Squares(position.pieces(opponent(us)))) {
      if (position.attackers(us, victim, position.occupied()) != 0) return true;
    }
    return position.en_passant() != no_square &&
           (origins(us, Piece::pawn, position.en_passant(), true) & position.pieces(us, Piece::pawn)) != 0;
  }
};

// The third check wins.
struct ThreeCheck final : Rules {
  constexpr ThreeCheck() : Rules({.counts_checks = true}) {}

  void finish_move(const Position& before, Move /*move*/, Position& after) const override {
    if (after.checkers() != 0) ++after.tally().checks[index(before.side_to_move())];
  }

  Outcome own_outcome(const Position& position) const override {
    return win_where([&](Side side) { return position.tally().checks[index(side)] >= Tally::winning_checks; });
  }

  bool is_insufficient(const Position& position) const override { return men_but_kings(position) == 0; }
};

// A king that reaches the centre wins.
struct KingOfTheHill final : Rules {
  constexpr KingOfTheHill() : Rules({.lone_king_can_win = true}) {}

  Outcome own_outcome(const Position& position) const override {
    return win_where([&](Side side) { return (position.pieces(side, Piece::king) & centre) != 0; });
  }

  bool is_insufficient(const Position& /*position*/) const override { return false; }
};

// One side has pawns and no king, and loses when all its men are taken.
struct Horde final : Rules {
  constexpr Horde()
      : Rules({.start = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq",
               .one_king_is_enough = true,
               .has_pawns_on_first_rank = true,
               .lone_king_can_win = true}) {}

  Outcome own_outcome(const Position& position) const override {
    return win_where([&](Side side) { return position.pieces(opponent(side)) == 0; });
  }

  bool is_insufficient(const Position& /*position*/) const override { return false; }
};

// Nobody may give check, and the first king on the eighth rank wins. Black draws by arriving on the next move.
struct RacingKings final : Rules {
  constexpr RacingKings()
      : Rules({.start = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w", .has_castling = false, .lone_king_can_win = true}) {}

  Objection objection(const Position& position, Move move) const override {
    const Objection usual = Rules::objection(position, move);
    return usual == Objection::none && position.after(move).in_check() ? Objection::gives_check : usual;
  }

  Outcome own_outcome(const Position& position) const override {
    constexpr Bitboard goal = rank_squares(7);
    const auto has_arrived = [&](Side side) { return has(goal, position.king(side)); };
    if (has_arrived(Side::black)) return has_arrived(Side::white) ? Outcome::draw : Outcome::black_wins;
    if (!has_arrived(Side::white)) return Outcome::missing;
    const Bitboard steps = attacks(Side::black, Piece::king, position.king(Side::black)) & goal;
    for (const Square step : Squares(steps & ~position.pieces(Side::black))) {
      if (position.side_to_move() == Side::black && position.attackers(Side::white, step, position.occupied()) == 0)
        return Outcome::missing;
    }
    return Outcome::white_wins;
  }

  bool is_insufficient(const Position& /*position*/) const override { return false; }
};

}  // namespace

Bitboard Rules::king_attackers(const Position& position, Side side, Square square, Bitboard blockers) const {
  return position.attackers(opponent(side), square, blockers);
}

Objection Rules::objection(const Position& position, Move move) const {
  if (own_outcome(position) != Outcome::missing) return Objection::game_is_over;
  return position.after(move).checkers(position.side_to_move()) != 0 ? Objection::king_in_check : Objection::none;
}

bool Rules::is_insufficient(const Position& position) const {
  const Bitboard men = men_but_kings(position);
  return (men == position.pieces(Piece::knight) && !several(men)) ||
         (men == position.pieces(Piece::bishop) && is_on_one_colour(men));
}

const Rules& rules_of(Variant variant) {
  static constexpr Standard standard;
  static constexpr Crazyhouse crazyhouse;
  static constexpr Atomic atomic;
  static constexpr Antichess antichess(Variant::antichess);
  static constexpr Antichess giveaway(Variant::giveaway);
  static constexpr ThreeCheck three_check;
  static constexpr KingOfTheHill king_of_the_hill;
  static constexpr Horde horde;
  static constexpr RacingKings racing_kings;
  static constexpr std::array<const Rules*, static_cast<std::size_t>(Variant::unsupported)> by_variant{
      &standard,  &standard,    &crazyhouse,       &atomic, &antichess,   &giveaway,
      &antichess, &three_check, &king_of_the_hill, &horde,  &racing_kings};
  return *by_variant.at(static_cast<std::size_t>(variant));
}

}  // namespace pgncheck::chess
