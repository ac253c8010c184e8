#pragma once

#include <memory>
#include <span>
#include <vector>

#include "parser/attributes.h"
#include "parser/chess/position.h"
#include "parser/chess/san.h"

namespace pgncheck {

// The position as an inherited attribute: where a line stands, and where it stood before its last move.
class Board {
 public:
  Board() = default;
  explicit Board(const chess::Position& start) : positions_{start, start} {}
  // The board for a variation, which replaces the last move or else the coming one.
  Board(const Board& outer, bool replaces_last_move)
      : Board(replaces_last_move ? outer.before_last_move() : outer.position()) {
    in_doubt_ = outer.in_doubt_;
    is_forced_ = outer.is_forced_;
  }

  // None if the game's variant or its FEN gives no board.
  static std::optional<Board> at_start(std::span<const Tag> tags);

  const chess::Position& position() const { return positions_[now_]; }
  const chess::Position& before_last_move() const { return positions_[now_ ^ 1]; }

  // Plays a move, and says whether it is legal and written just as it should be.
  bool play(PackedSpelling move, char check_sign);
  // The same for one who only wants the position: says whether the move is legal, however it is written.
  [[gnu::always_inline]] bool follow(PackedSpelling move) { return play_ordinary(move) || follow_any(move); }
  [[gnu::always_inline]] bool follow(ListedMove move) {
    return move.side == position().side_to_move() && follow(move.spelling);
  }
  // Until the next move is played, `before_last_move` is then wrong.
  void take_back() { now_ ^= 1; }
  // The same, in place of the last move.
  bool play_instead(PackedSpelling packed, char check_sign);
  // What came of a move for which `play` said no.
  chess::Played last_played() const { return played_; }

  // Takes this for the position after the last move, which was illegal and really played.
  void force(const chess::Position& after) {
    positions_[now_] = after;
    is_forced_ = true;
  }
  bool is_forced() const { return is_forced_; }

  // After a gap in the numbers moves may be missing. The replay goes on, but finds no more fault.
  void doubt() { in_doubt_ = true; }
  bool is_in_doubt() const { return in_doubt_; }

 private:
  [[gnu::always_inline]] bool play_ordinary(PackedSpelling move) {
    const chess::Position& before = *(positions_.data() + now_);
    chess::Position& after = *(positions_.data() + (now_ ^= 1));
    return move.is_ordinary() && before.play_ordinary(move.piece(), move.from_file(),
                                                      chess::square_at(move.to_file(), move.to_rank()), after);
  }
  bool follow_any(PackedSpelling packed);

  std::array<chess::Position, 2> positions_;  // each move is played from one into the other
  std::size_t now_ = 0;
  chess::Played played_;
  bool in_doubt_ = false;
  bool is_forced_ = false;
};

// One board for each depth of variations. They are large, so they are kept off the stack.
class Boards {
 public:
  // None if the line around it is not replayed.
  Board* for_variation(const Line& outer, Gap gap) { return outer.board == nullptr ? nullptr : branch(outer, gap); }

 private:
  Board* branch(const Line& outer, Gap gap);

  std::vector<std::unique_ptr<Board>> boards_;
};

// What mate or stalemate on the board, if there is one, makes the result; or else Outcome::missing.
Outcome outcome_on(const Board* board);

// The square on which a pawn can really be taken en passant; or `no_square`.
chess::Square en_passant_target(const chess::Position& position);

inline chess::MovePattern pattern_of(const MoveSpelling& move) {
  static_assert(no_coordinate == chess::no_file);
  return {.kind = move.kind == MoveKind::drop ? MoveKind::normal : move.kind,
          .piece = move.head.piece,
          .from_file = move.head.from_file,
          .from_rank = move.head.from_rank,
          .to = static_cast<std::uint8_t>(chess::square_at(move.to_file, move.to_rank)),
          .promotion = move.promotion,
          .capture = move.head.captures};
}

inline chess::PieceLetters letters_of(const Language& language) {
  chess::PieceLetters letters;
  for (std::size_t piece = 0; piece < letters.size(); ++piece) letters[piece] = language.letters.substr(piece, 1);
  return letters;
}

}  // namespace pgncheck
