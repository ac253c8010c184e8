#pragma once

#include <deque>

#include "app/engine/copies/likeness.h"
#include "app/engine/files/spool.h"

namespace pgncheck {

struct GamePlace {
  std::uint64_t document;
  std::uint64_t index;
  std::uint64_t line;
};

// Some games, made ready on any thread.
class Likenesses {
 public:
  void clear();
  void add(const Batch& batch, const Game& game, GamePlace place);

 private:
  friend class Copies;

  std::vector<Likeness> games_;
  std::string records_;  // for each game its place, and then its steps
  std::vector<Step> steps_;
};

// Finds which games are copies of which. A game takes 64 bytes of memory; its place and its moves wait in a spool.
class Copies {
 public:
  enum class Reason : std::uint8_t { longer, more_annotated, earlier };

  // The game that is kept in place of a copy, and why it is that one.
  struct Original {
    GamePlace place;
    Reason reason;
  };

  void add(const Likenesses& games);
  // After the last game.
  void compare();

  std::size_t games() const { return games_.size(); }
  // `ordinal` counts the games from 0, in the order in which they were added.
  std::optional<Original> original_of(std::size_t ordinal) const;

 private:
  static constexpr std::uint32_t no_game = UINT32_MAX;

  struct Candidate {
    Likeness likeness;
    std::uint64_t record;
    std::uint32_t ordinal;
    std::uint32_t original = no_game;
  };
  static_assert(sizeof(Candidate) == 64);

  // Unlike a vector, it is never held twice while it grows.
  using Candidates = std::deque<Candidate>;

  // clang 14 cannot compile std::ranges::subrange.
  struct Run {
    Candidates::iterator first;
    Candidates::iterator last;

    auto begin() const { return first; }
    auto end() const { return last; }
    std::size_t size() const { return last - first; }
    Candidate& operator[](std::size_t at) const { return first[static_cast<std::ptrdiff_t>(at)]; }

    template <class Key>
    Run with(Key key, std::uint64_t wanted) const {
      const auto from = std::partition_point(first, last, [&](const Candidate& each) { return key(each) < wanted; });
      return {from, std::partition_point(from, last, [&](const Candidate& each) { return key(each) == wanted; })};
    }
  };

  void compare_pairing(const Run& pairing) const;
  void claim_starts(const Candidate& kept, std::span<const Run> shorter) const;
  static void claim(const Candidate& kept, const Run& same_line, std::size_t part = 0);

  Candidates games_;
  Spool records_;
};

}  // namespace pgncheck
