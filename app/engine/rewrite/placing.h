#pragma once

#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// Joins the sections of one output, so that they read back as the same games.
//
// What it has joined so far always reads right. It reads that again with the next game, and if they run together it
// puts a written fence between them, which to either side is the edge of a file.
class Placer {
 public:
  explicit Placer(const Reading& reading) : reading_(reading) {}

  // What must be written before `section`, which may have been moved from its place after the last one.
  std::string place(const Section& section, bool is_moved);

 private:
  bool read_back();
  void forget_before(std::size_t game);

  Reading reading_;
  std::string recent_;               // the end of the output, from where more text could still move a fence
  std::vector<std::size_t> starts_;  // of the games in it
  bool last_is_plain_ = false;
  bool last_breaks_off_ = false;
  bool has_open_bracket_ = false;  // since the last tags; a later game without tags could close it
};

}  // namespace pgncheck
