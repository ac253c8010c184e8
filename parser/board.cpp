#include "parser/board.h"

#include "lexer/tags/tag_values.h"
#include "parser/checks/fen_tag.h"
#include "parser/chess/fen.h"
#include "parser/chess/scoresheet.h"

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

chess::Square en_passant_target(const chess::Position& position) {
  const chess::Square passed = position.en_passant();
  return passed != chess::no_square && position.movers(Piece::pawn, passed) != 0 ? passed : chess::no_square;
}

std::optional<Board> Board::at_start(std::span<const Tag> tags) {
  const Tag* const named = find_tag(tags, "Variant");
  const chess::Variant variant =
      named == nullptr ? chess::Variant::standard : chess::rules_of_variant(named->value.text()).variant;
  if (variant == chess::Variant::unsupported) return std::nullopt;
  const Tag* const fen = find_tag(tags, "FEN");
  if (fen == nullptr || trimmed(fen->value.text()).empty()) return Board();
  const std::string mended = mended_fen(fen->value.text());
  chess::FenReading read = chess::read_fen(mended, variant);
  if (read.fits_chess960) read = chess::read_fen(mended, chess::Variant::chess960);
  return read.error ? std::nullopt : std::optional(Board(read.position));
}

bool Board::play(PackedSpelling move, char check_sign) {
  const chess::Position& before = *(positions_.data() + now_);
  const chess::Position& after = *(positions_.data() + (now_ ^ 1));
  const bool captures = chess::has(before.occupied(), chess::square_at(move.to_file(), move.to_rank()));
  if (play_ordinary(move) && captures == move.captures() &&
      check_sign == sign_for(after.in_check(), after.is_checkmate())) [[likely]]
    return true;
  return play_instead(move, check_sign);
}

[[gnu::noinline]] bool Board::follow_any(PackedSpelling packed) {
  const MoveSpelling move = packed.unpacked();
  play_instead(packed, 0);
  if (const auto bishop = played_.legal ? std::nullopt : chess::bishop_in_small_letter(position(), pattern_of(move)))
    played_ = positions_[now_].play(*bishop);
  return played_.legal && move.kind != MoveKind::drop;
}

[[gnu::noinline]] bool Board::play_instead(PackedSpelling packed, char check_sign) {
  const MoveSpelling move = packed.unpacked();
  positions_[now_] = before_last_move();
  played_ = positions_[now_].play(pattern_of(move));
  return played_.canonical && played_.capture == move.head.captures &&
         check_sign == sign_for(played_.check, played_.mate) && move.kind != MoveKind::drop;
}

}  // namespace pgncheck
