#include "parser/board.h"

namespace pgncheck {
namespace {

char sign_for(bool check, bool mate) { return mate ? '#' : check ? '+' : '\0'; }

}  // namespace

[[gnu::noinline]] Board* Boards::branch(const Line& outer, Gap gap) {
  while (boards_.size() <= outer.place.depth) boards_.push_back(std::make_unique<Board>());
  return std::construct_at(boards_[outer.place.depth].get(), *outer.board, gap.follows_move());
}

Outcome outcome_on(const Board* board) {
  if (board == nullptr || board->is_in_doubt()) return Outcome::missing;
  const chess::Position& position = board->position();
  if (!position.is_checkmate()) return position.is_stalemate() ? Outcome::draw : Outcome::missing;
  return position.side_to_move() == Side::white ? Outcome::black_wins : Outcome::white_wins;
}

bool Board::play(PackedSpelling move, char check_sign) {
  const chess::Position& before = *(positions_.data() + now_);
  chess::Position& after = *(positions_.data() + (now_ ^= 1));
  const chess::Square to = chess::square_at(move.to_file(), move.to_rank());
  if (move.is_ordinary() && chess::has(before.occupied(), to) == move.captures() &&
      before.play_ordinary(move.piece(), move.from_file(), to, after) &&
      check_sign == sign_for(after.in_check(), after.is_checkmate())) [[likely]]
    return true;
  return play_instead(move, check_sign);
}

[[gnu::noinline]] bool Board::play_instead(PackedSpelling packed, char check_sign) {
  const MoveSpelling move = packed.unpacked();
  positions_[now_] = before_last_move();
  played_ = positions_[now_].play(pattern_of(move));
  return played_.canonical && played_.capture == move.head.captures &&
         check_sign == sign_for(played_.check, played_.mate) && move.kind != MoveKind::drop;
}

}  // namespace pgncheck
