#pragma once

#include <memory>
#include <span>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "parser/attributes.h"
#include "parser/chess/described.h"
#include "parser/chess/explain.h"
#include "parser/chess/position.h"
#include "parser/chess/san.h"

namespace pgncheck {

// The position as an inherited attribute: where a line stands, and where it has stood.
class Board {
 public:
  // In positions. The rule on repetition needs the longer memory.
  enum class Memory : std::uint16_t { last_move = 2, long_line = 512 };

  explicit Board(const chess::Position& start = {}, Memory memory = Memory::last_move)
      : slots_(static_cast<std::size_t>(memory)), mask_(slots_.size() - 1) {
    restart(start);
  }
  // The board for a variation, which replaces the last move or else the coming one.
  Board(const Board& outer, bool replaces_last_move) : Board() { branch_from(outer, replaces_last_move); }

  // None if the game's variant or its FEN gives no board.
  static std::optional<Board> at_start(std::span<const Tag> tags);

  void restart(const chess::Position& start);
  void branch_from(const Board& outer, bool replaces_last_move);

  const chess::Position& position() const { return slot(now_); }
  const chess::Position& before_last_move() const { return slot(now_ - 1); }
  // How often the position has stood, this time included.
  int occurrences() const;
  chess::Ending ending() const { return in_doubt_ ? chess::Ending::none : position().ending(occurrences()); }

  // Plays a move, and says whether it is legal and written just as it should be.
  bool play(PackedSpelling move, char check_sign);
  // The same for one who only wants the position: says whether the move is legal, however it is written.
  [[gnu::always_inline]] bool follow(PackedSpelling move) { return play_ordinary(move) || follow_any(move); }
  [[gnu::always_inline]] bool follow(ListedMove move) {
    return move.side == position().side_to_move() && follow(move.spelling);
  }
  // Until the next move is played, `before_last_move` is then wrong.
  void take_back() { --now_; }
  // The same, in place of the last move.
  bool play_instead(PackedSpelling packed, char check_sign);
  // What came of a move for which `play` said no.
  chess::Played last_played() const { return played_; }
  // Of the last move that `play_instead` played. That is every move of a variant, and each that was respelled.
  PackedSpelling last_spelling() const { return spelling_; }
  // Who took whom in the last move, which was a capture.
  CaptureFacts last_capture() const;
  // Descriptive notation names a rook or a knight by where it started.
  chess::Twins& twins() { return twins_; }
  const chess::Twins& twins() const { return twins_; }

  // Takes this for the position after the last move, which was illegal and really played.
  void force(const chess::Position& after) {
    slot(now_) = after;
    is_forced_ = true;
  }
  bool is_forced() const { return is_forced_; }

  // After a gap in the numbers moves may be missing. The replay goes on, but finds no more fault.
  void doubt() { in_doubt_ = true; }
  bool is_in_doubt() const { return in_doubt_; }

 private:
  // Most of a long memory is never used, so it starts without a value.
  union Slot {
    Slot() {}  // NOLINT(modernize-use-equals-default): that would be deleted
    chess::Position position;
  };

  [[gnu::always_inline]] chess::Position& slot(std::size_t count) {
    return (slots_.data() + (count & mask_))->position;
  }
  [[gnu::always_inline]] const chess::Position& slot(std::size_t count) const {
    return (slots_.data() + (count & mask_))->position;
  }
  [[gnu::always_inline]] bool play_ordinary(PackedSpelling move) {
    const chess::Position& before = slot(now_);
    chess::Position& after = slot(++now_);
    return move.is_ordinary() && before.play_ordinary(move.piece(), move.from_file(),
                                                      chess::square_at(move.to_file(), move.to_rank()), after);
  }
  bool follow_any(PackedSpelling packed);

  std::vector<Slot> slots_;  // a ring: each move is played from one into the next
  std::size_t mask_;
  std::size_t now_ = 1;
  chess::Played played_;
  PackedSpelling spelling_;
  chess::Twins twins_;
  bool in_doubt_ = false;
  bool is_forced_ = false;
};

// One board for each depth of variations, which serves one after another.
class Boards {
 public:
  // None if the line around it is not replayed.
  Board* for_variation(const Line& outer, Gap gap) { return outer.board == nullptr ? nullptr : branch(outer, gap); }

 private:
  Board* branch(const Line& outer, Gap gap);

  std::vector<std::unique_ptr<Board>> boards_;
};

// For a move that cannot be played, or that several fit.
Diagnostic diagnose_unplayable(const chess::Position& position, Span written, const chess::Explanation& why);

// What the board, if there is one, makes the result; or else Outcome::missing.
Outcome outcome_on(const Board* board);

inline chess::MovePattern pattern_of(const MoveSpelling& move) {
  static_assert(no_coordinate == chess::no_file);
  return {.kind = move.kind,
          .piece = move.head.piece,
          .from_file = move.head.from_file,
          .from_rank = move.head.from_rank,
          .to = static_cast<std::uint8_t>(chess::square_at(move.to_file, move.to_rank)),
          .promotion = move.promotion,
          .capture = move.head.captures};
}

inline MoveSpelling spelling_of(chess::MovePattern pattern) {
  return {.to_rank = static_cast<std::uint8_t>(chess::rank_of(pattern.to)),
          .to_file = static_cast<std::uint8_t>(chess::file_of(pattern.to)),
          .promotion = pattern.promotion,
          .kind = pattern.kind,
          .head = {pattern.piece, pattern.from_file, pattern.from_rank, pattern.capture}};
}

inline chess::PieceLetters letters_of(const Language& language) {
  chess::PieceLetters letters;
  for (std::size_t piece = 0; piece < letters.size(); ++piece) letters[piece] = language.letters.substr(piece, 1);
  return letters;
}

}  // namespace pgncheck
