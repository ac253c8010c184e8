#include "parser/chess/trial.h"

#include <algorithm>

#include "parser/chess/described.h"

namespace pgncheck::chess {
namespace {

constexpr Cost broken_variation = 90;  // annotators make slips of their own
constexpr Cost broken_outer_line = 400;
constexpr Cost contradicted_result = 90;

}  // namespace

MovePattern pattern_meant(const Position& position, const Written& written) {
  constexpr MovePattern impossible{.piece = Piece::king, .promotion = Piece::king};
  if (written.form == Written::Form::move)
    return bishop_in_small_letter(position, written.pattern).value_or(written.pattern);
  if (written.form != Written::Form::described) return impossible;
  const std::vector<Move> moves = described_moves(position, written.description);
  if (moves.size() == 1) return position.canonical_pattern(moves.front());
  return std::count(moves.begin(), moves.end(), position.resolve(written.pattern)) > 0 ? written.pattern : impossible;
}

Played Replayer::play(Position& position, const Written& written) const {
  --budget_;
  const Played played = written.form == Written::Form::move ? position.play(written.pattern) : Played{};
  if (played.legal || (written.form == Written::Form::move && written.pattern.from_file != 1)) return played;
  return position.play(pattern_meant(position, written));
}

bool Replayer::play(Replayed& so_far, std::span<const TrialMove> steps, Cost limit, bool with_branches) const {
  for (const TrialMove& step : steps) {
    if (with_branches) so_far.cost += branch_cost(so_far.position, step);
    const Played played = play(so_far.position, step.written);
    if (!played.legal) return false;
    if (!step.is_paid_for) {
      if (step.index == suspect_ && has_false_sign(step.written, played)) return false;
      so_far.cost += sign_cost(score_, step.written, played);
    }
    if (so_far.cost > limit) return false;
    ++so_far.moves;
  }
  return true;
}

Cost Replayer::branch_cost(const Position& position, const TrialMove& step) const {
  Cost all = 0;
  if (step.change == Change::Kind::added) return all;
  for (const Branch& branch : score_.branches[step.index]) {
    Position ahead = position;
    Cost signs = 0;
    const bool plays = std::all_of(branch.moves.begin(), branch.moves.end(), [&](const Written& written) {
      const Played played = play(ahead, written);
      signs += sign_cost(score_, written, played);
      return played.legal;
    });
    const Cost broken = branch.is_outer ? broken_outer_line : broken_variation;
    all += plays ? std::min(signs, broken) : broken;
  }
  return all;
}

Cost Replayer::result_cost(const Position& last) const {
  const Outcome shown = last.outcome();
  const bool is_stated = score_.outcome != Outcome::missing && score_.outcome != Outcome::unfinished;
  return is_stated && shown != Outcome::missing && shown != score_.outcome ? contradicted_result : 0;
}

}  // namespace pgncheck::chess
