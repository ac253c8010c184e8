#pragma once

#include <unordered_map>

#include "app/engine/copies/merge.h"
#include "app/engine/files/set_aside.h"
#include "app/engine/select/select.h"
#include "app/engine/select/shelf.h"

namespace pgncheck {

// Holds the chosen games until all are read, and then merges, sorts and splits them.
class Arrangement {
 public:
  // Where a game goes.
  struct Address {
    std::string key;
    std::string values;  // for the name of its file
  };

  // Some neighbours on the sorted shelf, which make one text.
  struct Part {
    std::string path;  // empty unless the games are split
    std::size_t begin;
    std::size_t end;
  };

  Arrangement(const SelectOptions& options, SelectListener& listener, SelectTotals& totals)
      : options_(options), listener_(listener), totals_(totals), shelf_(options.room) {}

  // On any thread.
  Address address_of(std::span<const Tag> tags, const Game& game) const;

  // `parse` must last, and is needed only for merging.
  void begin_document(const Document& document, const std::string& name, const ParseOptions* parse);
  // `original` counts the games that were added before a better copy of this one.
  void add(const Section& section, std::optional<std::string> bytes, std::uint64_t index, const Address& address,
           std::optional<std::uint32_t> original);

  // The games that are merged into others go to `set_aside`, if there is one.
  void merge(SetAside* set_aside);
  std::vector<Part> sort();
  // Whether its first game's document has a byte order mark.
  bool has_mark(const Part& part) const;
  void write(const Part& part, OutputText& text, const Sink& out);

 private:
  struct Source {
    std::string name;
    Document document;  // without its text
    const ParseOptions* parse;
  };

  Shelf::Label label_of(const Address& address);
  void merge_places(std::span<const std::uint32_t> places, SetAside* set_aside);
  void take_merged(const MergedGames& merged, std::span<const std::uint32_t> places, std::span<const ShelvedGame> games,
                   SetAside* set_aside);
  void note(const ShelvedGame& game, Message message);
  Message about_pair(const TemplateOf<4>& words, const ShelvedGame& game, const ShelvedGame& other) const;

  const SelectOptions& options_;
  SelectListener& listener_;
  SelectTotals& totals_;
  Shelf shelf_;
  std::deque<Source> sources_;
  std::unordered_map<std::string, std::uint32_t> groups_;  // by their values, numbered as they are met
  std::vector<std::uint32_t> places_;                      // of the games that may be merged, in order
  std::vector<std::uint32_t> originals_;                   // of each of those, as an index of these lists; or its own
  bool is_in_large_game_ = false;
};

}  // namespace pgncheck
