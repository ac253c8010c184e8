#pragma once

#include "parser/board.h"

namespace pgncheck {

// Follows a game's listed main line on a board, and reports nothing. So a question that needs positions changes no
// verdict, and does not pay for variations.
class MainLine {
 public:
  explicit MainLine(std::span<const Tag> tags);

  // False from the start if the variant or the FEN gives no board, and after a move that cannot be played.
  bool has_board() const { return has_board_; }
  const chess::Position& position() const { return positions_[now_]; }
  const chess::Position& before_last_move() const { return positions_[now_ ^ 1]; }

  // Returns a number below 0x8000 that is the same for every spelling of this move; none without a board.
  [[gnu::always_inline]] std::optional<std::uint16_t> play(ListedMove move) {
    const chess::Position& before = position();
    has_board_ &= move.side == before.side_to_move();
    if (!has_board_) return std::nullopt;
    chess::Position& after = positions_[now_ ^= 1];
    const chess::Square to = chess::square_at(move.spelling.to_file(), move.spelling.to_rank());
    if (!move.spelling.is_ordinary() ||
        !before.play_ordinary(move.spelling.piece(), move.spelling.from_file(), to, after)) [[unlikely]]
      return play_any(move.spelling.unpacked());
    return static_cast<std::uint16_t>(chess::first(before.occupied() & ~after.occupied()) << 6 | to);
  }

 private:
  std::optional<std::uint16_t> play_any(const MoveSpelling& spelling);

  std::array<chess::Position, 2> positions_;
  std::size_t now_ = 0;
  bool has_board_ = true;
};

// As Chess960 if its castling rights fit only that.
std::optional<chess::Position> position_of_fen(std::string_view fen, bool is_chess960 = false);

}  // namespace pgncheck
