// Tries every single edit up to the failing move, from there backwards, and replays the rest. If none is cheap, it
// tries a lost turn, and then a second edit after each of the first ones that came farthest.
#include "parser/chess/search.h"

#include <algorithm>
#include <deque>

#include "parser/chess/legal_moves.h"
#include "parser/chess/plausibility.h"
#include "parser/chess/trial.h"

namespace pgncheck::chess {
namespace {

using Kind = Change::Kind;

constexpr Cost dearest_edits = 2 * cost::any_slip + 150;  // beyond this, nearly any line can be made legal
constexpr Cost cheapest_edit = cost::any_slip - 15;
constexpr Cost margin = 70;  // a repair that costs this much more than the best is no rival
constexpr Cost costly_search_margin = 35;
constexpr Cost for_unplayed_move = 4;
constexpr std::size_t most_finalists = 64;
constexpr std::size_t most_first_edits = 24;

// Puts `added` steps in the place of `removed` ones.
struct Edit {
  std::size_t at;
  std::size_t removed;
  std::size_t added = 0;
  std::array<TrialMove, 3> steps;
  Kind removal = Kind::none;
  Cost cost = 0;
};

// A score with all edits but the last, replayed as far as it goes.
struct Draft {
  std::vector<TrialMove> steps;
  std::vector<TrialMove> taken_out;
  Cost edit_cost = 0;
  bool is_bold = false;
  std::vector<Replayed> before;  // each step, up to the one that fails
};

struct Candidate {
  const Draft* draft;
  Edit edit;
  Cost cost;
  std::size_t unplayed;
};

Draft edited(const Draft& draft, const Edit& edit) {
  Draft made{.steps = draft.steps,
             .taken_out = draft.taken_out,
             .edit_cost = draft.edit_cost + edit.cost,
             .is_bold = draft.is_bold || edit.cost >= cost::foreign_move || (edit.removed == 0 && edit.added == 2)};
  const auto first = made.steps.begin() + static_cast<std::ptrdiff_t>(edit.at);
  for (std::size_t each = 0; each < edit.removed && edit.removal != Kind::none; ++each)
    made.taken_out.push_back({.index = draft.steps[edit.at + each].index, .change = edit.removal});
  made.steps.insert(made.steps.erase(first, first + static_cast<std::ptrdiff_t>(edit.removed)), edit.steps.begin(),
                    edit.steps.begin() + edit.added);
  return made;
}

TrialMove step_for(const Position& position, Move move, std::uint32_t index, Kind kind) {
  return {{.pattern = position.canonical_pattern(move)}, index, kind, true};
}

bool is_king_to_centre(const TrialMove& step) {
  return step.written.pattern.piece == Piece::king && has(centre, step.written.pattern.to);
}

class Search {
 public:
  Search(const Score& score, std::optional<std::size_t> suspect, std::int64_t& budget)
      : score_(score), suspect_(suspect), budget_(budget), replayer_(score, suspect, budget) {}

  std::vector<Solution> run() {
    Draft& written = as_written();
    if (replay(written)) return {};
    try_edits(written);
    try_lost_turn(written, budget_ / 2);
    const auto promise = [&](const Candidate& each) {
      return each.cost + for_unplayed_move * static_cast<Cost>(each.unplayed);
    };
    keep_best(partial_, most_first_edits, promise);
    const std::vector<Candidate> first_edits = partial_;
    for (const Candidate& first : first_edits) {
      if (budget_ <= 0 || first.cost + cheapest_edit > best_cost_ + costly_search_margin) continue;
      Draft& draft = drafts_.emplace_back(edited(written, first.edit));
      replay(draft);
      try_edits(draft);
    }
    return complete_.empty() ? solutions_that_go_on(first_edits, written) : whole_solutions();
  }

  bool fits_lost_turn() {
    Draft& written = as_written();
    if (replay(written)) return false;
    // So that an edit of that cost is just worth trying, and any worse fit is given up at once.
    best_cost_ = written.before.back().cost + cost::turn_left_out - costly_search_margin;
    try_lost_turn(written, 0);
    return std::ranges::any_of(complete_, [&](const Candidate& each) {
      return each.cost <= written.before.back().cost + cost::turn_left_out;
    });
  }

 private:
  Draft& as_written() {
    Draft& written = drafts_.emplace_back();
    for (std::uint32_t index = 0; index < score_.moves.size(); ++index)
      written.steps.push_back({score_.moves[index], index});
    return written;
  }

  static void keep_best(std::vector<Candidate>& list, std::size_t most, auto rank) {
    std::stable_sort(list.begin(), list.end(),
                     [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
    if (list.size() > most) list.erase(list.begin() + static_cast<std::ptrdiff_t>(most), list.end());
  }

  bool replay(Draft& draft) const {
    budget_ -= std::ssize(draft.steps);
    Replayed so_far{score_.start, draft.edit_cost};
    return std::all_of(draft.steps.begin(), draft.steps.end(), [&](const TrialMove& step) {
      draft.before.push_back(so_far);
      return replayer_.play(so_far, {&step, 1}, no_limit, true);
    });
  }

  bool is_worth_trying(const Draft& draft, std::size_t at, Cost cost, Cost leeway = margin) const {
    return draft.edit_cost + cost <= dearest_edits && draft.before[at].cost + cost <= best_cost_ + leeway;
  }

  void try_edit(const Draft& draft, const Edit& edit) {
    if (!is_worth_trying(draft, edit.at, edit.cost)) return;
    const std::span<const TrialMove> rest = std::span(draft.steps).subspan(edit.at + edit.removed);
    Replayed so_far;
    const auto plays = [&](bool with_branches) {
      so_far = draft.before[edit.at];
      so_far.cost += edit.cost;
      return replayer_.play(so_far, {edit.steps.data(), edit.added}, best_cost_ + margin, with_branches) &&
             replayer_.play(so_far, rest, best_cost_ + margin, with_branches);
    };
    // Variations can be long, so they are played only for an edit that has passed the line itself.
    if (plays(false)) {
      if (!plays(true)) return;
      complete_.push_back({&draft, edit, so_far.cost + replayer_.result_cost(so_far.position), 0});
      best_cost_ = std::min(best_cost_, complete_.back().cost);
      return;
    }
    const std::size_t unplayed = edit.at + edit.added + rest.size() - so_far.moves;
    if (drafts_.size() == 1 && unplayed <= draft.steps.size() - draft.before.size() && so_far.cost <= best_cost_)
      partial_.push_back({&draft, edit, so_far.cost, unplayed});
  }

  void try_edits(const Draft& draft) {
    for (std::size_t at = draft.before.size(); at-- > 0 && budget_ > 0;) {
      const TrialMove& step = draft.steps[at];
      if (step.change != Kind::none) continue;
      const std::vector<Move> moves = legal_moves(draft.before[at].position);
      budget_ -= std::ssize(moves);
      try_replacements(draft, at, moves);
      if (step.index < score_.first_movable) continue;
      try_exchanges(draft, at);
      try_removals(draft, at);
      const Cost cost = cost_of_adding(draft, at, 1, cost::move_left_out);
      for (const Move move : moves)
        try_edit(draft, {at, 0, 1, {step_for(draft.before[at].position, move, step.index, Kind::added)}, {}, cost});
    }
  }

  void try_replacements(const Draft& draft, std::size_t at, const std::vector<Move>& moves) {
    const TrialMove& step = draft.steps[at];
    const Position& position = draft.before[at].position;
    const std::optional<Move> as_written = position.resolve(pattern_meant(position, step.written));
    for (const Move move : moves) {
      if (move == as_written && step.index != suspect_) continue;
      Edit edit{
          at, 1, 1, {step_for(position, move, step.index, move == as_written ? Kind::respelled : Kind::replaced)}};
      const Cost signs = sign_cost(score_, step.written, Position(position).play(edit.steps[0].written.pattern));
      // Whoever wrote another move may have written its signs too.
      edit.cost = move == as_written ? signs : slip_cost(score_, position, step.written, move) + signs * 3 / 5;
      try_edit(draft, edit);
    }
  }

  // White's move with Black's, or two of one side's.
  void try_exchanges(const Draft& draft, std::size_t at) {
    for (std::size_t size = 2; size <= 3 && at + size <= draft.steps.size(); ++size) {
      Edit edit{.at = at, .removed = size, .added = size, .cost = cost::exchanged};
      std::copy_n(&draft.steps[at], size, edit.steps.begin());
      TrialMove& first = edit.steps.front();
      TrialMove& last = edit.steps[size - 1];
      if (last.change != Kind::none) continue;
      std::swap(first.written, last.written);
      first.change = last.change = Kind::exchanged;
      try_edit(draft, edit);
    }
  }

  void try_removals(const Draft& draft, std::size_t at) {
    const std::span<const TrialMove> steps = draft.steps;
    const auto remove = [&](std::size_t size, Kind kind, Cost cost) {
      const std::span<const TrialMove> removed = steps.subspan(at, size);
      if (std::all_of(removed.begin(), removed.end(), [](const TrialMove& each) { return each.change == Kind::none; }))
        try_edit(draft, {.at = at, .removed = size, .removal = kind, .cost = cost});
    };
    const auto repeats = [&](std::size_t step, std::size_t back) {
      return step < steps.size() && step >= back && steps[step].written.text == steps[step - back].written.text;
    };
    const bool ends_in_centre =
        score_.first_movable == 0 && !suspect_ && at + 1 == draft.before.size() && steps.size() - at <= 3 &&
        std::all_of(steps.begin() + static_cast<std::ptrdiff_t>(at), steps.end(), is_king_to_centre);
    if (ends_in_centre) return remove(steps.size() - at, Kind::king_in_centre, cost::kings_in_centre);
    if (repeats(at, 2) && repeats(at + 1, 2)) remove(2, Kind::written_twice, cost::written_twice);
    if (repeats(at, 1) || repeats(at, 2)) return remove(1, Kind::written_twice, cost::written_twice);
    if (steps[at].index != suspect_) remove(1, Kind::removed, cost::foreign_move);
  }

  // Numbers cannot tell which of a turn's two moves is the missing one.
  static Cost cost_of_adding(const Draft& draft, std::size_t at, int count, Cost usual) {
    const bool is_shown =
        draft.steps[at].written.missing_before == count ||
        (count == 1 && at + 1 < draft.steps.size() && draft.steps[at + 1].written.missing_before == 1);
    return is_shown ? cost::shown_by_numbers : usual;
  }

  // There are a thousand turns for each place, so this leaves a `reserve` of the budget for what follows.
  void try_lost_turn(const Draft& draft, std::int64_t reserve) {
    constexpr std::size_t least_evidence = 3;  // moves; fewer are made legal by any number of turns
    for (std::size_t at = draft.before.size(); at-- > score_.first_movable && budget_ > reserve;) {
      const Cost cost = cost_of_adding(draft, at, 2, cost::turn_left_out);
      const bool is_shown = cost == cost::shown_by_numbers;
      if (!is_worth_trying(draft, at, cost, costly_search_margin) ||
          (!is_shown && at + least_evidence > draft.steps.size()))
        continue;
      const Position& position = draft.before[at].position;
      Edit edit{.at = at, .removed = 0, .added = 2, .cost = cost};
      for (const Move first : legal_moves(position)) {
        edit.steps[0] = step_for(position, first, draft.steps[at].index, Kind::added);
        Position between = position;
        between.make(first);
        for (const Move second : legal_moves(between)) {
          edit.steps[1] = step_for(between, second, draft.steps[at].index, Kind::added);
          try_edit(draft, edit);
        }
      }
      if (is_shown) return;
    }
  }

  // Also gives a hash of its moves, since two edits can lead to one line.
  Solution solution_of(const Candidate& candidate, std::uint64_t& hash) const {
    Draft draft = edited(*candidate.draft, candidate.edit);
    std::sort(draft.taken_out.begin(), draft.taken_out.end(),
              [](const TrialMove& one, const TrialMove& other) { return one.index > other.index; });
    Solution made{
        .cost = candidate.cost, .is_bold = draft.is_bold, .is_common = draft.edit_cost <= cost::written_twice};
    Position position = score_.start;
    Plausibility plausibility;
    const auto take_out_before = [&](std::size_t index) {
      for (; !draft.taken_out.empty() && draft.taken_out.back().index < index; draft.taken_out.pop_back())
        made.changes.push_back({draft.taken_out.back().change, draft.taken_out.back().index, position});
    };
    for (const TrialMove& step : draft.steps) {
      take_out_before(step.index);
      const std::optional<Move> move = position.resolve(pattern_meant(position, step.written));
      if (!move) {
        made.fails_at = step.index;
        return made;
      }
      if (step.change != Kind::none) made.changes.push_back({step.change, step.index, position, *move});
      if (candidate.unplayed == 0) made.cost += plausibility.of(position, *move);
      hash = hash * 1'000'003 + (index(move->piece) << 18 | move->from << 12 | move->to << 6 |
                                 index(move->promotion) << 3 | static_cast<unsigned>(move->kind));
      made.has_false_sign |= has_false_sign(step.written, replayer_.play(position, step.written));
    }
    take_out_before(score_.moves.size());
    return made;
  }

  std::vector<Solution> solutions_of(const std::vector<Candidate>& candidates) const {
    std::vector<Solution> solutions;
    std::vector<std::uint64_t> seen;
    for (const Candidate& candidate : candidates) {
      std::uint64_t hash = 0;
      Solution solution = solution_of(candidate, hash);
      if (std::count(seen.begin(), seen.end(), hash) == 0) solutions.push_back(std::move(solution));
      seen.push_back(hash);
    }
    return solutions;
  }

  std::vector<Solution> whole_solutions() {
    std::erase_if(complete_, [&](const Candidate& each) { return each.cost > best_cost_ + margin; });
    keep_best(complete_, most_finalists, [](const Candidate& each) { return each.cost; });
    std::vector<Solution> solutions = solutions_of(complete_);
    std::stable_sort(solutions.begin(), solutions.end(),
                     [](const Solution& one, const Solution& other) { return one.cost < other.cost; });
    std::erase_if(solutions,
                  [best = solutions.front().cost](const Solution& each) { return each.cost > best + margin; });
    return solutions;
  }

  // The game has more slips than can be mended at once. An edit must go at least half as far as the best one.
  std::vector<Solution> solutions_that_go_on(std::vector<Candidate> candidates, const Draft& written) const {
    const std::size_t unplayed = written.steps.size() - written.before.size() + 1;
    std::size_t farthest = 0;
    for (const Candidate& each : candidates) farthest = std::max(farthest, unplayed - each.unplayed);
    std::erase_if(candidates, [&](const Candidate& each) {
      const std::size_t gained = unplayed - each.unplayed;
      // Any legal move gets past the one that it replaces.
      const bool is_mere_guess = each.edit.cost >= cost::foreign_move && gained < 8;
      return 2 * gained < farthest || is_mere_guess;
    });
    return solutions_of(candidates);
  }

  static constexpr Cost no_limit = 1 << 30;

  const Score& score_;
  std::optional<std::size_t> suspect_;
  std::int64_t& budget_;
  Replayer replayer_;
  std::deque<Draft> drafts_;
  std::vector<Candidate> complete_;
  std::vector<Candidate> partial_;  // first edits that get past the failing move
  Cost best_cost_ = no_limit;
};

}  // namespace

std::vector<Solution> find_solutions(const Score& score, std::optional<std::size_t> suspect, std::int64_t& budget) {
  return Search(score, suspect, budget).run();
}

bool fits_lost_turn(const Score& score, std::optional<std::size_t> suspect, std::int64_t& budget) {
  return Search(score, suspect, budget).fits_lost_turn();
}

}  // namespace pgncheck::chess
