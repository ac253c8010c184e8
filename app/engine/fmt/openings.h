#pragma once

#include <bitset>
#include <string>
#include <unordered_map>

#include "app/engine/files/whole_file.h"
#include "app/engine/meaning/hash.h"
#include "parser/tree.h"

namespace pgncheck {

struct Opening {
  std::string eco;
  std::string name;
  std::string variation;
  std::string subvariation;
};

// Openings by their positions, so that any order of moves finds them. Of two names for a position, the first holds.
class OpeningBook {
 public:
  // PGN whose games have the tags ECO and Opening; or a table with tabs, whose header names the columns "eco", "name"
  // and "pgn". Throws Refusal.
  void add(const WholeFile& file);
  // A file, or the .tsv and .pgn files of a folder. Throws ReadError too.
  void add_path(const std::string& path);

  // That of the last main-line position that has one, or null.
  const Opening* opening_of(std::span<const Tag> tags, std::span<const PackedSpelling> main_line) const;

 private:
  static constexpr int filter_bits = 18;

  void add_games(const WholeFile& file);
  void add_rows(const WholeFile& file);
  void add(const chess::Position& position, const Opening& opening);
  static std::size_t filter_place(const chess::Position& position);

  std::unordered_map<Hash, Opening> by_position_;
  std::bitset<std::size_t{1} << filter_bits> may_have_;  // most positions need no look-up
  int fewest_men_ = 64;
};

}  // namespace pgncheck
