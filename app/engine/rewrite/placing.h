#pragma once

// How the texts of two games are joined, so that they read back as the same two games.

#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// What must follow `text` for it to end with an empty line, or with an empty line and a written fence. Each has the
// text's own kind of line end.
std::string gap_after(std::string_view text);
std::string fence_after(std::string_view text);

// Whether a fence stands between the two when they are joined.
bool are_apart(std::string_view games, std::string_view next, const Reading& reading);

// Follows the sections of one output.
class Placer {
 public:
  explicit Placer(const Reading& reading) : reading_(reading) {}

  // What must be written before `section`. It is nothing unless the section `is_moved` from its place after the last.
  std::string place(const Section& section, bool is_moved);

 private:
  bool needs_fence(const Section& section, const std::string& gap) const;

  Reading reading_;
  std::string last_;
  bool last_is_game_ = false;
  bool last_is_plain_ = false;
  bool has_open_bracket_ = false;  // since the last tags; a later game without tags could close it
};

}  // namespace pgncheck
