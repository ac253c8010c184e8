#pragma once

#include <deque>
#include <functional>

#include "app/engine/files/spool.h"
#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// A section that waits to be written, with all that writing it needs.
struct ShelvedGame {
  struct Facts {
    std::uint64_t document = 0;
    std::uint64_t index = 0;  // in that; 0 for a piece of a game that is too large to read
    Location origin;
    std::uint32_t plies = 0;
    Outcome outcome = Outcome::missing;
    bool has_diagnostics = false;
    bool is_faulty = false;
    bool goes_on = false;  // from the piece before it
  };

  Facts facts;
  std::string text;
  std::optional<std::string> bytes;  // in its document's encoding

  // It points to `game`, which is given what a Placer asks of it.
  Section section(Game& game) const;
};

// Holds games in a spool, and for each of them 40 bytes in memory, however long it or its key is.
class Shelf {
 public:
  // Where a game goes: into which group, and where in that.
  struct Label {
    std::uint32_t group = 0;
    std::string key;
  };

  explicit Shelf(Spool::Room room) : spool_(room) {}

  // Until `sort`, a game's place is the number of those that were added before it.
  void add(const ShelvedGame& game, const Label& label);
  void replace(std::size_t place, const ShelvedGame& game, const Label& label);
  void remove(std::size_t place) { entries_[place].size = 0; }

  // By group, and then by key; equals stay in their order. It says now and then how many have their place.
  void sort(const std::function<void(std::size_t done)>& tell);

  std::size_t size() const { return entries_.size(); }
  std::uint32_t group_at(std::size_t place) const { return entries_[place].group; }
  ShelvedGame at(std::size_t place) const;

 private:
  struct Entry {
    std::array<std::uint64_t, 2> key_part;  // as numbers, which compare as its bytes do
    std::uint64_t offset;                   // of the record, which starts with the key
    std::uint32_t size;                     // of the rest of that
    std::uint32_t key_size;
    std::uint32_t group;
    std::uint32_t ordinal;

    void take_key_part(std::string_view rest_of_key);
  };
  using Entries = std::deque<Entry>;

  Entry stored(const ShelvedGame& game, const Label& label, std::size_t place);
  void sort_run(const Entries::iterator& first, const Entries::iterator& last, std::size_t depth,
                const std::function<void(std::size_t)>& tell);
  void sort_by_whole_keys(const Entries::iterator& first, const Entries::iterator& last);

  Spool spool_;
  Entries entries_;
};

}  // namespace pgncheck
