#pragma once

#include "app/engine/read/cutter.h"

namespace pgncheck {

inline constexpr std::size_t largest_game = std::size_t{256} << 20;

// Seals a piece and parses it, on the guess that a game starts where it was cut.
void parse_piece(Window& window, const Cut& cut, const ParseOptions& options);

// Takes the pieces in order, and checks each guess: it was right if the games before it end exactly at the cut.
// Otherwise the piece is joined to what is left of those before it and parsed again.
class Joiner {
 public:
  Joiner(const ParseOptions& options, ColumnUnit unit, std::size_t game_limit, bool keeps_groups)
      : options_(options), unit_(unit), game_limit_(game_limit), keeps_groups_(keeps_groups) {}

  // Whether the window now holds games, or text that was passed over. Its text may be exchanged for a larger one.
  bool join(Window& window, const Cut& cut);

  // After the last piece: whether games are left behind one that was passed over. Each call gives another window.
  bool finish(Window& window, const Cut& last);

  Location location() const { return location_; }

 private:
  bool take_left_over(Window& window, const Cut& cut);
  bool parse_joined(Window& window, const Cut& cut);
  bool find_next_game(Window& window);
  void give_up_game(Window& window) const;
  void end_at_group(Window& window) const;
  void accept(Window& window, std::uint64_t text_offset, const Cut& cut);

  const ParseOptions& options_;
  ColumnUnit unit_;
  std::size_t game_limit_;
  bool keeps_groups_;

  std::uint64_t position_ = 0;  // of the next game
  Location location_;
  std::uint64_t games_ = 0;

  Text left_over_;  // from the margin before `position_` on; empty when the next piece starts there
  std::uint64_t left_over_offset_ = 0;
  std::size_t next_attempt_ = 0;  // its size when parsing is next worth trying; doubling keeps the work linear
  bool is_passing_over_ = false;
};

}  // namespace pgncheck
