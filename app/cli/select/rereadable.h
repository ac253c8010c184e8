#pragma once

#include <filesystem>

#include "lexer/input/file_source.h"

namespace pgncheck {

// An input that is read twice. A pipe is copied to a temporary file for that, still packed if it was.
class Rereadable {
 public:
  // Throws ReadError.
  explicit Rereadable(std::string path);

  // The copy, from its start. Null for a file, which is opened by its name.
  std::unique_ptr<ByteSource> open() const;
  bool has_changed() const { return !copy_ && stamp() != stamp_; }

 private:
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

  Stamp stamp() const;

  std::string path_;
  Stamp stamp_;
  std::shared_ptr<input::FileSource> copy_;
};

}  // namespace pgncheck
