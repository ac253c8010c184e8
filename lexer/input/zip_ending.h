#pragma once

#include <optional>

#include "lexer/input/file_source.h"

namespace pgncheck::input {

// The record that closes a zip. libarchive takes the last one within 16 KiB of the end, so it would miss one before a
// long comment, and would read the second of two joined zips, or a zip inside a cut one, as if that were all.
struct ZipEnding {
  static constexpr std::size_t record_size = 22;

  std::uint64_t end = 0;  // of the record, without its comment
  std::uint64_t members = 0;
  bool has_data_after = false;
};

// Nothing if the file does not end as the zip that it starts with.
std::optional<ZipEnding> find_zip_ending(FileSource& file);

}  // namespace pgncheck::input
