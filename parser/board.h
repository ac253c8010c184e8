#pragma once

#include "parser/attributes.h"
#include "parser/chess/position.h"
#include "parser/chess/san.h"

namespace pgncheck {

struct Context;

// The position as an inherited attribute: where a line stands, and where it stood before its last move.
class Board {
 public:
  Board() = default;
  explicit Board(const chess::Position& start) : positions_{start, start} {}
  // The board for a variation, which replaces the last move or else the coming one.
  Board(const Board& outer, bool replaces_last_move)
      : Board(replaces_last_move ? outer.before_last_move() : outer.position()) {
    in_doubt_ = outer.in_doubt_;
  }

  const chess::Position& position() const { return positions_[now_]; }
  const chess::Position& before_last_move() const { return positions_[now_ ^ 1]; }

  // Plays a move, and says whether it is legal and written just as it should be.
  bool play(PackedSpelling move, char check_sign);
  // What came of a move for which `play` said no.
  chess::Played last_played() const { return played_; }

  // After a gap in the numbers moves may be missing. The replay goes on, but finds no more fault.
  void doubt() { in_doubt_ = true; }
  bool is_in_doubt() const { return in_doubt_; }

 private:
  bool play_any(PackedSpelling packed, char check_sign);

  std::array<chess::Position, 2> positions_;  // each move is played from one into the other
  std::size_t now_ = 0;
  chess::Played played_;
  bool in_doubt_ = false;
};

// None if the line around it is not replayed.
std::optional<Board> board_for_variation(const Line& outer, Gap gap);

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

// Reports the move that the board has just been given, which is illegal or not written as it should be. Says whether it
// counts as a capture. The spans come in halves, so that the caller need not build them in memory for every move.
[[gnu::cold]] bool judge_move(Context& context, Line& line, const char* begin, const char* end, PackedSpelling packed,
                              const char* check_begin, const char* check_end, char check_sign);

[[gnu::always_inline]] inline bool is_capture(Context& context, WrittenMove written, Suffix signs, Line& line) {
  if (line.board == nullptr || line.board->play(written.spelling, signs.check_sign)) [[likely]]
    return written.spelling.captures();
  return judge_move(context, line, written.span.begin, written.span.end, written.spelling, signs.check.begin,
                    signs.check.end, signs.check_sign);
}

// Moves in comments are not replayed.
inline bool is_capture(Context& /*context*/, WrittenMove written, Suffix /*signs*/, const CommentScope& /*scope*/) {
  return written.spelling.captures();
}

}  // namespace pgncheck
