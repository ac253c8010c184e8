#include "app/engine/copies/copies.h"

#include <numeric>

namespace pgncheck {
namespace {

template <class Value>
std::string_view bytes_of(std::span<const Value> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

// Calls `visit` on each run of neighbours that have the same key.
template <class Run, class Key, class Visit>
void for_each_run(const Run& all, Key key, Visit visit) {
  for (auto begin = all.begin(), end = begin; begin != all.end(); begin = end) {
    const auto shared = key(*begin);
    // Most runs are one game, and a long one must not be walked again at every level.
    if (++end != all.end() && key(*end) == shared)
      end = std::partition_point(end, all.end(), [&](const auto& each) { return key(each) == shared; });
    visit(Run{begin, end});
  }
}

}  // namespace

void Likenesses::clear() {
  games_.clear();
  records_.clear();
}

void Likenesses::add(const Batch& batch, const Game& game, GamePlace place) {
  steps_.clear();
  games_.push_back(likeness_of(batch, game, steps_));
  records_.append(bytes_of<GamePlace>({&place, 1})).append(bytes_of<Step>(steps_));
}

void Copies::add(const Likenesses& games) {
  std::uint64_t record = records_.size();
  for (const Likeness& likeness : games.games_) {
    if (games_.size() == no_game) throw std::length_error("there are too many games to compare");
    games_.push_back({likeness, record, static_cast<std::uint32_t>(games_.size())});
    record += sizeof(GamePlace) + likeness.steps * sizeof(Step);
  }
  records_.add(games.records_);
}

// Sorting puts the games of one pairing together, the longest first, and within one length those of one line, by date
// and round. So every later step is a binary search, also in a match of a million games.
void Copies::compare() {
  Run open{games_.begin(), games_.end()};
  for (std::size_t reading = 0; reading < 2; ++reading) {
    const auto pairing = [&](const Candidate& each) { return each.likeness.pairing[reading]; };
    std::ranges::sort(open, [&](const Candidate& one, const Candidate& other) {
      if (pairing(one) != pairing(other)) return pairing(one) < pairing(other);
      return std::tuple(other.likeness.steps, one.likeness.line, one.likeness.occasion()) <
             std::tuple(one.likeness.steps, other.likeness.line, other.likeness.occasion());
    });
    for_each_run(open, pairing, [&](const Run& games) {
      if (games.size() > 1) compare_pairing(games);
    });
    open = {open.begin(),
            std::partition(open.begin(), open.end(), [](const Candidate& each) { return each.original == no_game; })};
  }
  for (std::size_t at = 0; at < games_.size(); ++at) {
    while (games_[at].ordinal != at) std::swap(games_[at], games_[games_[at].ordinal]);
  }
}

// The best game that is left is kept, and claims its copies.
void Copies::compare_pairing(const Run& pairing) const {
  std::vector<Run> lengths;
  for_each_run(
      pairing, [](const Candidate& each) { return each.likeness.steps; },
      [&](const Run& run) { lengths.push_back(run); });
  std::vector<std::uint32_t> best_first;
  for (std::size_t length = 0; length < lengths.size(); ++length) {
    for_each_run(
        lengths[length], [](const Candidate& each) { return each.likeness.line; },
        [&](const Run& same_line) {
          best_first.resize(same_line.size());
          std::iota(best_first.begin(), best_first.end(), 0);
          std::ranges::sort(best_first, {}, [&](std::uint32_t at) {
            return std::pair(~same_line[at].likeness.annotation, same_line[at].ordinal);
          });
          for (const std::uint32_t at : best_first) {
            if (same_line[at].original != no_game) continue;
            claim(same_line[at], same_line);
            claim_starts(same_line[at], std::span(lengths).subspan(length + 1));
          }
        });
  }
}

void Copies::claim_starts(const Candidate& kept, std::span<const Run> shorter) const {
  if (shorter.empty()) return;
  const std::string steps =
      records_.read(kept.record + sizeof(GamePlace), shorter.front()[0].likeness.steps * sizeof(Step));
  std::uint64_t start = 0;
  std::size_t hashed = 0;
  for (auto run = shorter.rbegin(); run != shorter.rend(); ++run) {
    for (; hashed < (*run)[0].likeness.steps; ++hashed)
      start = hash_with(start, load<Step>(&steps[hashed * sizeof(Step)]));
    claim(kept, run->with([](const Candidate& each) { return each.likeness.line; }, start));
  }
}

// Takes those whose date and round, from this part on, are unknown or the same as the kept game's.
void Copies::claim(const Candidate& kept, const Run& same_line, std::size_t part) {
  if (same_line.size() == 0) return;
  const auto occasion = kept.likeness.occasion();
  if (part == occasion.size()) {
    for (Candidate& copy : same_line) {
      if (copy.original == no_game && &copy != &kept) copy.original = kept.ordinal;
    }
    return;
  }
  const auto value = [&](const Candidate& each) { return each.likeness.occasion()[part]; };
  if (occasion[part] == 0) return for_each_run(same_line, value, [&](const Run& run) { claim(kept, run, part + 1); });
  for (const std::uint32_t wanted : {0U, occasion[part]}) claim(kept, same_line.with(value, wanted), part + 1);
}

std::optional<Copies::Original> Copies::original_of(std::size_t ordinal) const {
  const Candidate& copy = games_[ordinal];
  if (copy.original == no_game) return std::nullopt;
  const Candidate* kept = &games_[copy.original];
  // The second reading of the names may have found a better one.
  if (kept->original != no_game) kept = &games_[kept->original];
  return Original{load<GamePlace>(records_.read(kept->record, sizeof(GamePlace)).data()),
                  kept->likeness.steps != copy.likeness.steps             ? Reason::longer
                  : kept->likeness.annotation != copy.likeness.annotation ? Reason::more_annotated
                                                                          : Reason::earlier};
}

}  // namespace pgncheck
