#include "app/engine/tabulate/statistics.h"

#include <numeric>

#include "parser/board.h"

namespace pgncheck {
namespace {

// Gives the facts of a main line's written captures, one after another.
class CaptureFinder {
 public:
  CaptureFinder(const Batch& batch, const Game& game)
      : board_(Board::at_start(batch.tags_of(game))), rest_(batch.main_line_of(game)) {}

  std::optional<CaptureFacts> next() {
    for (bool is_written = false; !is_written; rest_ = rest_.subspan(1)) {
      if (board_ && (rest_.empty() || !board_->follow(rest_.front()))) board_.reset();
      if (!board_) return std::nullopt;
      is_written = rest_.front().spelling.captures();
    }
    const chess::Position& before = board_->before_last_move();
    const Side victim = chess::opponent(before.side_to_move());
    if (before.pieces(victim) == board_->position().pieces(victim)) return std::nullopt;
    return board_->last_capture();
  }

 private:
  std::optional<Board> board_;
  std::span<const ListedMove> rest_;
};

void add_counts(std::span<std::uint64_t> sums, std::span<const std::uint64_t> more) {
  std::ranges::transform(sums, more, sums.begin(), std::plus());
}

}  // namespace

void Statistics::add(const Batch& batch, const Game& game) {
  CaptureFinder finder(batch, game);
  bool was_replayed = false;
  for (const Capture& capture : batch.captures_of(game)) {
    if (capture.place.depth > 0) {
      ++(capture.place.comment != nullptr ? in_comments : in_variations)[chess::index(capture.facts.piece)];
      continue;
    }
    was_replayed |= capture.facts.is_from_board;
    const CaptureFacts facts = was_replayed ? capture.facts : finder.next().value_or(capture.facts);
    ++who_takes_whom[chess::index(facts.piece)][chess::index(facts.captured)];
    if (facts.to != chess::no_square) ++by_square[facts.to];
    ++by_number[capture.ply.value_or(Ply()).number()];
    en_passant += facts.en_passant.value_or(false) ? 1 : 0;
  }
}

Statistics& Statistics::operator+=(const Statistics& other) {
  for (std::size_t piece = 0; piece < who_takes_whom.size(); ++piece)
    add_counts(who_takes_whom[piece], other.who_takes_whom[piece]);
  add_counts(by_square, other.by_square);
  for (const auto& [number, count] : other.by_number) by_number[number] += count;
  en_passant += other.en_passant;
  add_counts(in_variations, other.in_variations);
  add_counts(in_comments, other.in_comments);
  return *this;
}

Statistics::ByPiece Statistics::played() const {
  ByPiece sums{};
  std::ranges::transform(who_takes_whom, sums.begin(), sum_of);
  return sums;
}

std::uint64_t sum_of(std::span<const std::uint64_t> counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

}  // namespace pgncheck
