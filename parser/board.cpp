#include "parser/board.h"

namespace pgncheck {

bool Board::play(std::uint64_t spelling_bits, char check_sign) {
  const auto spelling = std::bit_cast<MoveSpelling>(spelling_bits);
  before_ = now_;
  const chess::Played played = played_ = now_.play(pattern_of(spelling));
  const char right_sign = played.mate ? '#' : played.check ? '+' : '\0';
  return played.canonical && played.capture == spelling.head.captures && check_sign == right_sign &&
         spelling.kind != MoveKind::drop;
}

}  // namespace pgncheck
