#pragma once

#include <map>

#include "app/engine/select/sort_order.h"

namespace pgncheck {

// "out/{Event}/{Date:4}-{part:1000}.pgn": a tag or a count, its first few characters, and a number that goes up after
// so many games.
class SplitPattern {
 public:
  // Throws QueryError.
  void read(std::string_view pattern);
  bool is_empty() const { return folders_.empty(); }

  // The same for the games of one file, or of one run of numbered files. Several threads may ask at once.
  std::string values_of(std::span<const Tag> tags, const Game& game) const;
  std::uint64_t games_per_file() const { return games_per_file_; }
  void add_warnings(std::vector<Message>& warnings) const;

 private:
  friend class FileNamer;

  struct Piece {
    std::string text;  // before the value
    bool is_number = false;
  };

  // The name of a folder, or last of the file.
  struct Name {
    std::vector<Piece> pieces;
    std::string end;
  };

  void read_placeholder(std::string_view pattern, std::string_view inside);

  std::vector<Name> folders_;
  std::deque<GameField> fields_;
  std::vector<std::size_t> sizes_;  // the most characters of each
  std::uint64_t games_per_file_ = UINT64_MAX;
};

// Gives each set of values a path of its own, also where letter case does not count. A value never holds a separator,
// hides its file or makes a name too long.
class FileNamer {
 public:
  explicit FileNamer(const SplitPattern& pattern) : pattern_(pattern) {}

  std::string path_of(std::string_view values, std::string_view number);

 private:
  const SplitPattern& pattern_;
  std::map<std::string, std::string> paths_;  // by the folder and the values in its next name
  std::map<std::string, unsigned> uses_;      // by the path in one letter case
};

}  // namespace pgncheck
