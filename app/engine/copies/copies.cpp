// The best game that is left is kept, and claims its copies. The index is sorted by line and then by keys, so it finds
// them by binary searches, also in a match of a million games.

#include "app/engine/copies/copies.h"

#include <numeric>

#include "app/engine/copies/messages.h"
#include "diagnostics/failure.h"

namespace pgncheck {
namespace {

constexpr auto line_of = [](const IndexEntry& each) { return each.line; };
constexpr auto key_at(std::size_t part) {
  return [part](const IndexEntry& each) { return each.keys[part]; };
}

}  // namespace

// One kept game's search for its copies.
class Copies::Claim {
 public:
  Claim(Copies& copies, const IndexEntry& kept) : copies_(copies), entry_(kept) {}

  // Its record. What its copies add to its identity stays there, so that it cannot claim two games that differ.
  GameRecord& record() {
    if (!std::exchange(has_record_, true)) copies_.read(entry_, copies_.kept_);
    return copies_.kept_;
  }

  // Goes through the games of one line whose keys, from this part on, are unknown or the same as the kept game's.
  void search(const IndexRun& run, std::size_t part = 0) {
    if (run.empty() || (run.size() == 1 && run[0].is_settled)) return;
    if (part == IndexEntry::last_note) return search_by_notes(run);
    const auto go_on = [&](const IndexRun& alike) { search(alike, part + 1); };
    const IndexEntry::Key key = entry_.keys[part];
    const bool is_short_start = run[0].plies < std::min<std::size_t>(entry_.plies, telling_plies);
    // A key can only guess which word is the surname, so a few games are compared by their whole names.
    if (key == 0 || (part <= IndexEntry::black && run.size() <= few && !is_short_start))
      return run.for_each_alike(key_at(part), go_on);
    go_on(run.with(key_at(part), key));
    if (part <= IndexEntry::black && entry_.other_surnames[part] != key)
      go_on(run.with(key_at(part), entry_.other_surnames[part]));
    if (!is_short_start || part != IndexEntry::day) go_on(run.with(key_at(part), 0));
  }

 private:
  static constexpr std::size_t few = 16;

  // Thousands of chapters of a repertoire may be the same game. Once each has learnt that, only those are read whose
  // last note the kept game has.
  void search_by_notes(const IndexRun& run) {
    if (run.size() <= few || !run[0].were_met) {
      run[0].were_met = true;
      return meet(run);
    }
    const auto meet_those_with = [&](Hash note) {
      const IndexRun alike = run.with(key_at(IndexEntry::last_note), IndexEntry::key_of(note));
      if (alike.empty() || alike[0].are_settled) return;
      meet(alike);
      alike[0].are_settled = std::ranges::all_of(alike, [](const IndexEntry& each) { return each.is_settled; });
    };
    meet_those_with(0);
    for (const Hash note : record().meaning.notes) meet_those_with(note);
  }

  void meet(const IndexRun& run) {
    GameRecord& other = copies_.other_;
    for (IndexEntry& entry : run) {
      if (entry.is_settled) continue;
      copies_.read(entry, other);
      if (!record().is_same_game(other)) continue;
      entry.is_settled = entry.is_left_out = record().replaces(other);
      if (entry.is_left_out) record().identity.learn_from(other.identity);
      if (entry.is_left_out || entry.same_as == IndexEntry::no_game) entry.same_as = entry_.ordinal;
    }
  }

  Copies& copies_;
  const IndexEntry& entry_;
  bool has_record_ = false;
};

void RecordedGames::clear() {
  entries_.clear();
  ends_.clear();
  records_.clear();
}

void RecordedGames::add(const Text& text, const Tree& tree, bool is_sound, GamePlace place) {
  const GameRecord record{place, is_sound, identity_of(tree.tags), meaning_of(text, tree)};
  entries_.emplace_back(record, tree.tags);
  record.write(records_);
  ends_.push_back(records_.size());
}

void Copies::add(const RecordedGames& games) {
  if (games.entries_.size() >= IndexEntry::no_game - index_.size()) throw Failure(msg::too_many_to_compare());
  for (const IndexEntry& entry : games.entries_) {
    const auto ordinal = static_cast<std::uint32_t>(index_.size());
    index_.emplace_back(entry).ordinal = ordinal;
  }
  for (const std::size_t end : games.ends_) offsets_.push_back(records_.size() + end);
  records_.add(games.records_);
}

void Copies::compare(const std::function<void(std::size_t)>& tell) {
  std::ranges::sort(index_, [](const IndexEntry& one, const IndexEntry& other) {
    if (one.plies != other.plies) return one.plies < other.plies;
    return one.line != other.line ? one.line < other.line : one.keys < other.keys;
  });
  // Most starts of a line are no game's whole line, and one bit shows that.
  std::vector<bool> may_be_line(std::clamp<std::size_t>(std::bit_floor(index_.size()), 1, 1 << 25) * 32);
  for (const IndexEntry& entry : index_) may_be_line[entry.line & (may_be_line.size() - 1)] = true;
  std::vector<IndexRun> lengths;
  IndexRun{index_.begin(), index_.end()}.for_each_alike([](const IndexEntry& each) { return each.plies; },
                                                        [&](const IndexRun& run) { lengths.push_back(run); });
  while (!lengths.empty()) {
    const IndexRun longest = lengths.back();
    lengths.pop_back();
    longest.for_each_alike(line_of, [&](const IndexRun& same_line) {
      compare_line(same_line, lengths, may_be_line);
      tell((index_.end() - longest.end()) + (same_line.end() - longest.begin()));
    });
  }
  for (std::size_t at = 0; at < index_.size(); ++at) {
    while (index_[at].ordinal != at) std::swap(index_[at], index_[index_[at].ordinal]);
  }
}

void Copies::compare_line(const IndexRun& same_line, std::span<const IndexRun> shorter,
                          const std::vector<bool>& may_be_line) {
  starts_.clear();
  read(same_line[0], other_);
  Hash start = other_.meaning.start;
  auto step = other_.meaning.moves.begin();
  for (const IndexRun& length : shorter) {
    const auto end = other_.meaning.moves.begin() + length[0].plies;
    start = std::accumulate(std::exchange(step, end), end, start, hash_with);
    if (!may_be_line[start & (may_be_line.size() - 1)]) continue;
    if (const IndexRun run = length.with(line_of, static_cast<std::uint32_t>(start)); !run.empty())
      starts_.push_back(run);
  }

  best_first_.resize(same_line.size());
  std::iota(best_first_.begin(), best_first_.end(), 0);
  std::ranges::sort(best_first_, std::greater(), [&](std::uint32_t at) { return same_line[at].merits(); });
  for (const std::uint32_t at : best_first_) {
    IndexEntry& kept = same_line[at];
    if (kept.is_settled) continue;
    kept.is_settled = true;
    Claim claim(*this, kept);
    claim.search(same_line);
    for (const IndexRun& run : starts_) {
      if (run[0].plies >= telling_plies || kept.has_full_date()) claim.search(run);
    }
  }
}

void Copies::read(const IndexEntry& entry, GameRecord& into) const {
  const std::uint64_t offset = offsets_[entry.ordinal];
  into.read(records_.read(offset, offsets_[entry.ordinal + 1] - offset));
}

std::optional<Copies::Original> Copies::original_of(std::size_t ordinal) const {
  const IndexEntry& copy = index_[ordinal];
  if (copy.same_as == IndexEntry::no_game) return std::nullopt;
  const std::array ours = copy.merits();
  const std::array theirs = index_[copy.same_as].merits();
  const auto merit = static_cast<Merit>(std::ranges::mismatch(ours, theirs).in1 - ours.begin());
  return Original{copy.same_as, merit, copy.is_left_out};
}

GamePlace Copies::place_of(std::size_t ordinal) const {
  return load<GamePlace>(records_.read(offsets_[ordinal], sizeof(GamePlace)).data());
}

}  // namespace pgncheck
