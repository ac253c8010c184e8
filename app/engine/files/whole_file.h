#pragma once

#include <string>
#include <string_view>

namespace pgncheck {

// A small file that says how to treat games: settings, names or openings.
struct WholeFile {
  std::string name;         // printable
  std::string text;         // UTF-8 without a byte order mark
  bool is_guessed = false;  // some of it was read as Windows-1252
};

// It may be packed or UTF-16, as PGN may. `encoding` is for bytes that are not UTF-8. Throws ReadError.
WholeFile read_whole_file(const std::string& path, const std::string& encoding = {});

}  // namespace pgncheck
