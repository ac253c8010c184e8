#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "app/engine/files/spool.h"

namespace pgncheck {

// Writes a unified diff of two texts that arrive as pairs of corresponding parts, and holds little more than a pair.
// As for `patch`, a line is any bytes up to an LF.
class UnifiedDiff {
 public:
  UnifiedDiff(std::string_view name, Sink out);

  void add(std::string_view old_part, std::string_view new_part);
  void finish();

 private:
  void compare(std::string_view old_text, std::string_view new_text);
  void keep(std::string_view line);
  void append(char sign, std::string_view line);
  void append_context(std::size_t lines);
  void end_hunk();

  Sink out_;
  std::string header_;  // until it is written
  std::string old_text_;
  std::string new_text_;

  std::deque<std::string> context_;  // unchanged lines that are in no hunk yet
  std::optional<Spool> hunk_;
  std::uint64_t old_before_ = 0;  // lines before the hunk
  std::uint64_t new_before_ = 0;
  std::uint64_t old_count_ = 0;  // lines in it
  std::uint64_t new_count_ = 0;
};

}  // namespace pgncheck
