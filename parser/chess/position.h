// A chess position, and the playing of a written move on it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "parser/chess/bitboard.h"
#include "parser/chess/ending.h"
#include "parser/chess/types.h"
#include "parser/chess/variant.h"

namespace pgncheck::chess {

// What came of playing a pattern. If it is not legal, all is false.
struct alignas(8) Played {
  bool legal = false;  // the pattern fits exactly one legal move
  bool capture = false;
  bool check = false;         // true for mate too
  bool mate = false;          // or won by a variant's own rule
  bool canonical = false;     // its piece letter and from-square are just those of SAN; `x` is not judged
  bool ends_by_rule = false;  // of a variant; programs differ on whether that takes a "#"

  // "#", "+" or 0.
  [[nodiscard]] char sign() const { return mate ? '#' : check ? '+' : '\0'; }
  [[nodiscard]] bool belies(char written) const {
    return written == '#' ? !mate && !ends_by_rule : written != 0 && !check;
  }
  [[nodiscard]] bool fits(char written) const {
    return written == sign() || (ends_by_rule && !belies(written) && (written != 0 || !check));
  }
  bool operator==(const Played&) const = default;
};

// Whether a side may still castle on one wing, or the first thing that ended it.
enum class CastlingRight : std::uint8_t { held, not_given, castled, king_moved, rook_moved, rook_captured };

// Where king and rook stand before and after castling, in standard chess and Chess960 alike.
struct Castling {
  Square king_from, king_to, rook_from, rook_to;

  // The squares that must be free of other pieces.
  [[nodiscard]] Bitboard path() const {
    return (between(king_from, king_to) | between(rook_from, rook_to) | bit(king_to) | bit(rook_to)) &
           ~(bit(king_from) | bit(rook_from));
  }
};

// What Crazyhouse and Three-check keep count of.
struct Tally {
  static constexpr int winning_checks = 3;

  Bitboard promoted = 0;  // these become pawns again when they are captured
  std::array<std::array<std::uint8_t, 5>, 2> hands{};
  std::array<std::uint8_t, 2> checks{};  // that each side has given

  std::uint8_t& in_hand(Side side, Piece piece) { return hands[index(side)][index(piece) - 1]; }
  [[nodiscard]] int in_hand(Side side, Piece piece) const {
    return piece == Piece::king ? 0 : hands[index(side)][index(piece) - 1];
  }
  bool operator==(const Tally&) const = default;
};

// Unless its variant says otherwise, each side has one king, no pawn is on a back rank, and the side that has just
// moved is not in check.
// A position is small: to take a move back, keep a copy.
class alignas(16) Position {
 public:
  // The standard start.
  constexpr Position() = default;

  // Plays the one legal move that fits the pattern. If there is none, or several, nothing changes.
  Played play(const MovePattern& pattern);
  // The short cut of `play`, for a legal move that SAN spells as a letter, a from-file and a square. Puts the position
  // after it in `next`, or else returns false. Castling, promotion, en passant and a variant's moves are not ordinary.
  bool play_ordinary(Piece letter, unsigned from_file, Square to, Position& next) const;
  // The move that `play` would play.
  [[nodiscard]] std::optional<Move> resolve(MovePattern pattern) const;
  // Plays a move that a piece can make, without asking whether it leaves the king in check.
  void make(Move move);
  [[nodiscard]] Position after(Move move) const;

  // Chess960 counts as standard.
  [[nodiscard]] Variant variant() const { return variant_; }
  [[nodiscard]] bool is_variant() const { return variant_ != Variant::standard; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  // For the rules of a variant.
  Tally& tally() { return tally_; }
  void take_off(Bitboard squares);

  [[nodiscard]] Side side_to_move() const { return static_cast<Side>(ply_ % 2); }
  [[nodiscard]] std::uint32_t move_number() const { return ply_ / 2 + 1; }
  [[nodiscard]] std::uint32_t halfmove_clock() const { return halfmove_clock_; }
  // The square that a pawn has just passed over, whether or not it can be captured there; or `no_square`.
  [[nodiscard]] Square en_passant() const { return passed_ == 0 ? no_square : first(passed_); }

  [[nodiscard]] Bitboard occupied() const { return ours_ | theirs_; }
  [[nodiscard]] Bitboard pieces(Side side) const { return side == side_to_move() ? ours_ : theirs_; }
  [[nodiscard]] Bitboard pieces(Piece piece) const { return pieces_[index(piece) - 1]; }
  [[nodiscard]] Bitboard pieces(Side side, Piece piece) const { return pieces(side) & pieces(piece); }
  // `no_square` if it has none.
  [[nodiscard]] Square king(Side side) const { return side == side_to_move() ? our_king_ : their_king_; }
  [[nodiscard]] Piece piece_on(Square square) const;

  // The pieces that give check to that side's king.
  [[nodiscard]] Bitboard checkers(Side side) const;
  [[nodiscard]] Bitboard checkers() const { return checkers(side_to_move()); }
  [[nodiscard]] bool in_check() const { return in_check_; }
  [[nodiscard]] bool has_legal_move() const;
  [[nodiscard]] bool is_checkmate() const { return in_check() && !has_legal_move(); }
  // The result by the variant's own rule, by mate or by stalemate; or else Outcome::missing.
  [[nodiscard]] Outcome outcome() const;
  // The same for the variant's own rule alone.
  [[nodiscard]] Outcome own_outcome() const;
  // If it is a game's last position, and has stood so many times.
  [[nodiscard]] Ending ending(int occurrences) const;
  // What the move that led here has done to the other side: check, mate and ends_by_rule.
  [[nodiscard]] Played effect() const;
  // Whether it is the same position for the rule on repetition.
  [[nodiscard]] bool repeats(const Position& earlier) const;
  // The square on which a pawn can really be taken en passant; or `no_square`.
  [[nodiscard]] Square en_passant_target() const;

  // The pieces of `side` that attack `target`, if just the squares in `blockers` are occupied.
  [[nodiscard]] Bitboard attackers(Side side, Square target, Bitboard blockers) const;
  // The pieces of one kind that can legally move to `to`, castling aside.
  [[nodiscard]] Bitboard movers(Piece piece, Square to) const;
  // The pieces that would attack the mover's king after a normal move, by the rules of standard chess.
  [[nodiscard]] Bitboard checkers_after(Piece piece, Square from, Square to) const;
  // Whether moving such a piece to `to` captures, en passant included.
  [[nodiscard]] bool captures(Piece piece, Square to) const { return has(theirs_, to) || is_en_passant(piece, to); }
  [[nodiscard]] bool is_en_passant(Piece piece, Square to) const { return has(passed_, to) && piece == Piece::pawn; }
  [[nodiscard]] bool can_promote_to(Piece piece) const;
  [[nodiscard]] bool promotes(Piece piece, Square to) const {
    return piece == Piece::pawn && rank_of(to) == own_rank(side_to_move(), 7);
  }

  // The kind of move that a pattern means here: `e1g1` and `e1h1` may be castling.
  [[nodiscard]] MoveKind kind_meant(MovePattern pattern) const;
  // The piece that a normal pattern means here; none if its from-square is empty.
  [[nodiscard]] Piece piece_meant(MovePattern pattern) const;
  // The pieces that fit a normal pattern and can legally make its move, whatever it says of promotion.
  [[nodiscard]] Bitboard candidates(MovePattern pattern) const;
  // What SAN says of a legal move.
  [[nodiscard]] MovePattern canonical_pattern(Move move) const;

  [[nodiscard]] CastlingRight castling_right(Side side, MoveKind wing) const { return rights_[slot(side, wing)]; }
  // The squares of a castling whose right is held.
  [[nodiscard]] Castling castling(Side side, MoveKind wing) const;
  // An attacked square that the king would cross or land on; or `no_square`.
  [[nodiscard]] Square attacked_step(const Castling& castling) const;
  [[nodiscard]] bool can_castle(MoveKind wing) const;
  // The squares on which such a piece could be dropped, whatever that does to the king.
  [[nodiscard]] Bitboard drop_squares(Piece piece) const;

  bool operator==(const Position&) const = default;

 private:
  friend class FenReader;

  static constexpr std::size_t slot(Side side, MoveKind wing) {
    return 2 * index(side) + (wing == MoveKind::long_castle ? 1 : 0);
  }
  static void disambiguate(MovePattern& pattern, Square from, Bitboard rivals);

  [[nodiscard]] Bitboard named_mover(Piece letter, unsigned from_file, Square to) const;
  [[nodiscard]] bool variant_allows(Move move) const;
  [[nodiscard]] Bitboard king_attackers(Side side, Square square, Bitboard blockers) const;
  [[nodiscard]] Bitboard legal_among(Bitboard movers, Piece piece, Square to) const;
  [[nodiscard]] Bitboard sliders_aiming_at(Square target) const;
  [[nodiscard]] bool shields_king(Square square) const;
  void put(Side side, Piece piece, Square square);
  void remove(Side side, Piece piece, Square square);
  void move_piece(const Position& before, const MoveRule& rule, Bitboard mover, Square to, Square king);
  void move_men(Move move);
  void castle(MoveKind wing);
  void lose_castling_rights(const Position& before, Square from, Square to);
  void pass_turn();
  void find_threats();

  std::array<Bitboard, 6> pieces_{0x00ff00000000ff00, 0x4200000000000042, 0x2400000000000024,
                                  0x8100000000000081, 0x0800000000000008, 0x1000000000000010};
  Bitboard ours_ = 0x000000000000ffff;  // the pieces of the side to move
  Bitboard theirs_ = 0xffff000000000000;
  Bitboard passed_ = 0;                     // the en-passant square
  Bitboard castlers_ = 0x9100000000000091;  // the kings and rooks that may still castle
  Bitboard aiming_ = 0;                     // their sliders that would attack our king on an empty board
  std::uint32_t ply_ = 0;
  std::uint32_t halfmove_clock_ = 0;
  std::array<CastlingRight, 4> rights_{};
  std::uint8_t our_king_ = 4;
  std::uint8_t their_king_ = 60;
  bool in_check_ = false;
  Variant variant_ = Variant::standard;
  Tally tally_;
};

}  // namespace pgncheck::chess

#include "parser/chess/play.h"
