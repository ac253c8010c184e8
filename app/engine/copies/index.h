#pragma once

// What is kept of each game in memory: enough to rule out nearly all pairs without reading their records.

#include <deque>

#include "app/engine/copies/record.h"

namespace pgncheck {

// Why one copy is better than another: the first of these in which they differ.
enum class Merit : std::uint8_t { longer, more_annotated, finished, sound, more_tags, earlier };

struct IndexEntry {
  // clang-format off
  enum Part : std::uint8_t {
    white, black, result, year, month, day, round, round_high, game_in_round, utc_time, start_time, url, url_high, number,
    event, site, last_note, part_count,
  };
  // clang-format on
  using Key = std::uint16_t;
  static constexpr std::uint32_t no_game = UINT32_MAX;

  IndexEntry(const GameRecord& game, std::span<const Tag> tags);

  // 0 only for 0, which stands for what is unknown.
  static Key key_of(Hash fact) { return fact == 0 ? 0 : static_cast<Key>(1 + fact % UINT16_MAX); }

  // By Merit. A game can replace only one that has less.
  std::array<std::uint32_t, 6> merits() const { return {plies, notes, is_finished, is_sound, known_tags, ~ordinal}; }
  bool has_full_date() const { return keys[year] != 0 && keys[month] != 0 && keys[day] != 0; }

  std::uint32_t plies;
  std::uint32_t line;  // a hash of the start and the main line
  std::uint32_t ordinal = 0;
  std::uint32_t same_as = no_game;  // the ordinal of a better game that is kept
  std::array<Key, part_count> keys;
  std::array<Key, 2> other_surnames;
  std::uint16_t notes;
  std::uint8_t known_tags;
  bool is_finished : 1;
  bool is_sound : 1;
  bool is_settled : 1 = false;  // it is either kept or left out
  bool is_left_out : 1 = false;
  // Of the entries from this one on that have the same keys: all but the last note, and all.
  bool were_met : 1 = false;
  bool are_settled : 1 = false;
};
static_assert(sizeof(IndexEntry) <= 60);

// Unlike a vector, it is never held twice while it grows.
using IndexEntries = std::deque<IndexEntry>;

// Neighbours in the sorted index. clang 14 cannot compile std::ranges::subrange.
struct IndexRun {
  IndexEntries::iterator first;
  IndexEntries::iterator last;

  auto begin() const { return first; }
  auto end() const { return last; }
  bool empty() const { return first == last; }
  std::size_t size() const { return last - first; }
  IndexEntry& operator[](std::size_t at) const { return first[static_cast<std::ptrdiff_t>(at)]; }

  // These two need the run to be sorted by `key`.
  IndexRun with(auto key, std::uint32_t wanted) const {
    if (empty() || wanted < key(*first) || wanted > key(last[-1])) return {};
    if (key(*first) == key(last[-1])) return *this;
    const auto from = std::partition_point(first, last, [&](const IndexEntry& each) { return key(each) < wanted; });
    return key(*from) == wanted ? IndexRun{from, last}.first_alike(key) : IndexRun{};
  }
  void for_each_alike(auto key, auto visit) const {
    for (IndexRun rest = *this, alike; !rest.empty(); rest.first = alike.last) visit(alike = rest.first_alike(key));
  }

 private:
  // Most such runs are one game, and a long one must not be walked again and again.
  IndexRun first_alike(auto key) const {
    const auto is_alike = [&, shared = key(*first)](const IndexEntry& each) { return key(each) == shared; };
    const auto next = std::next(first);
    return {first, next != last && is_alike(*next) ? std::partition_point(next, last, is_alike) : next};
  }
};

}  // namespace pgncheck
