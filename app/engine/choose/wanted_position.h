#pragma once

#include "parser/board.h"

namespace pgncheck {

// A position that games are to reach. Fields that its FEN leaves out fit any game, and its two counters never matter.
class WantedPosition {
 public:
  // Throws QueryError.
  explicit WantedPosition(std::string_view fen);

  bool is_reached_by(std::span<const Tag> tags, std::span<const ListedMove> moves) const;

 private:
  bool is(const chess::Position& position) const;

  chess::Position wanted_;
  std::size_t fields_;
};

}  // namespace pgncheck
