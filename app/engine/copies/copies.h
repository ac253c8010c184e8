#pragma once

#include <functional>

#include "app/engine/copies/index.h"
#include "app/engine/files/spool.h"

namespace pgncheck {

// Some games, made ready on any thread.
class RecordedGames {
 public:
  void clear();
  void add(const Text& text, const Tree& tree, bool is_sound, GamePlace place);

 private:
  friend class Copies;

  std::vector<IndexEntry> entries_;
  std::vector<std::size_t> ends_;  // of their records
  std::string records_;
};

// Finds which games are copies of which. A game takes about 75 bytes of memory, and its record waits in a spool.
class Copies {
 public:
  // A better game that is the same one, and is kept.
  struct Original {
    std::uint32_t ordinal;
    Merit merit;
    bool replaces;  // or else it lacks something, and both are kept
  };

  explicit Copies(Spool::Room room = Spool::Room::disk) : records_(room) {}

  void add(const RecordedGames& games);
  // After the last game. It says now and then how many have been compared.
  void compare(const std::function<void(std::size_t done)>& tell = [](std::size_t /*done*/) {});

  std::size_t games() const { return index_.size(); }
  // `ordinal` counts the games from 0, in the order in which they were added.
  std::optional<Original> original_of(std::size_t ordinal) const;
  GamePlace place_of(std::size_t ordinal) const;

 private:
  class Claim;

  void compare_line(const IndexRun& same_line, std::span<const IndexRun> shorter, const std::vector<bool>& may_be_line);
  void read(const IndexEntry& entry, GameRecord& into) const;

  IndexEntries index_;
  std::deque<std::uint64_t> offsets_ = {0};  // of the records, by ordinal
  Spool records_;
  // These keep their memory from game to game.
  GameRecord kept_{};
  GameRecord other_{};
  std::vector<std::uint32_t> best_first_;
  std::vector<IndexRun> starts_;
};

}  // namespace pgncheck
