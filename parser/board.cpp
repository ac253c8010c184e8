#include "parser/board.h"

#include "diagnostics/messages.h"
#include "lexer/tags/tag_values.h"
#include "parser/checks/fen_tag.h"
#include "parser/chess/fen.h"
#include "parser/chess/rules.h"

namespace pgncheck {

[[gnu::noinline]] Board* Boards::branch(const Line& outer, Gap gap) {
  while (boards_.size() <= outer.place.depth) boards_.push_back(std::make_unique<Board>());
  Board& board = *boards_[outer.place.depth];
  board.branch_from(*outer.board, gap.follows_move());
  return &board;
}

Diagnostic diagnose_unplayable(const chess::Position& position, Span written, const chess::Explanation& why) {
  return (why.ambiguous() ? diagnose(Code::ambiguous_move, written,
                                     msg::ambiguous_move(written, joined(msg::either, why.candidates)))
                          : diagnose(Code::illegal_move, written, msg::illegal_move(written, why.reason)))
      .note(written, msg::position_is(position.side_to_move(), chess::write_fen(position)),
            chess::draw_board(position));
}

Outcome outcome_on(const Board* board) {
  return board == nullptr || board->is_in_doubt() ? Outcome::missing : board->position().outcome();
}

std::optional<Board> Board::at_start(std::span<const Tag> tags) {
  const Tag* const named = find_tag(tags, "Variant");
  const chess::Variant variant = chess::variant_named(named == nullptr ? "" : named->value.text());
  if (variant == chess::Variant::unsupported) return std::nullopt;
  const Tag* const fen = find_tag(tags, "FEN");
  if (fen == nullptr || trimmed(fen->value.text()).empty()) return Board(chess::start_of(variant));
  const std::string mended = mended_fen(fen->value.text());
  chess::FenReading read = chess::read_fen(mended, variant);
  if (read.fits_chess960) read = chess::read_fen(mended, chess::Variant::chess960);
  return read.error ? std::nullopt : std::optional(Board(read.position));
}

void Board::restart(const chess::Position& start) {
  now_ = 1;
  slot(0) = slot(1) = start;
  twins_ = {};
  in_doubt_ = is_forced_ = false;
}

void Board::branch_from(const Board& outer, bool replaces_last_move) {
  restart(replaces_last_move ? outer.before_last_move() : outer.position());
  twins_ = outer.twins_;
  in_doubt_ = outer.in_doubt_;
  is_forced_ = outer.is_forced_;
}

int Board::occurrences() const {
  std::size_t reach = std::min(now_ - 1, mask_);
  // Only where men come back can a position outlast a capture or a pawn's move.
  if (!chess::rules_of(position()).traits.has_drops) reach = std::min<std::size_t>(reach, position().halfmove_clock());
  int count = 1;
  for (std::size_t back = 2; back <= reach; back += 2) count += position().repeats(slot(now_ - back)) ? 1 : 0;
  return count;
}

CaptureFacts Board::last_capture() const {
  const chess::Position& before = before_last_move();
  const chess::Bitboard movers = before.pieces(before.side_to_move());
  const chess::Bitboard moved = position().pieces(before.side_to_move());
  // An explosion leaves no trace of who moved.
  const chess::Move move =
      before.is_variant() ? before.resolve(pattern_of(spelling_.unpacked())).value_or(chess::Move())
                          : chess::Move{.from = chess::first(movers & ~moved), .to = chess::first(moved & ~movers)};
  const Piece on_target = before.piece_on(move.to);
  return {.piece = before.piece_on(move.from),
          .captured = on_target == Piece::none ? Piece::pawn : on_target,
          .from = static_cast<std::uint8_t>(move.from),
          .to = static_cast<std::uint8_t>(move.to),
          .en_passant = on_target == Piece::none,
          .is_from_board = true};
}

// It does not call `play_ordinary` of Board, because judging the "x" first saves registers.
bool Board::play(PackedSpelling move, char check_sign) {
  const chess::Position& before = position();
  chess::Position& after = slot(++now_);
  const chess::Square to = chess::square_at(move.to_file(), move.to_rank());
  if (move.is_ordinary() && move.captures() == chess::has(before.occupied(), to) &&
      before.play_ordinary(move.piece(), move.from_file(), to, after) &&
      check_sign == chess::Played{.check = after.in_check(), .mate = after.is_checkmate()}.sign()) [[likely]]
    return true;
  return play_instead(move, check_sign);
}

[[gnu::noinline]] bool Board::follow_any(PackedSpelling packed) {
  play_instead(packed, 0);
  if (played_.legal) return true;
  if (const auto bishop = chess::bishop_in_small_letter(position(), pattern_of(packed.unpacked())))
    play_instead(PackedSpelling::of(spelling_of(*bishop)), 0);
  return played_.legal;
}

[[gnu::noinline]] bool Board::play_instead(PackedSpelling packed, char check_sign) {
  const MoveSpelling move = packed.unpacked();
  spelling_ = packed;
  slot(now_) = before_last_move();
  played_ = slot(now_).play(pattern_of(move));
  return played_.canonical && played_.capture == move.head.captures && played_.fits(check_sign) && !move.is_bare_drop();
}

}  // namespace pgncheck
