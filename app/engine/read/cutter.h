#pragma once

#include <exception>

#include "app/engine/read/window.h"
#include "lexer/input/input.h"

namespace pgncheck {

// Where a piece lies in its document, in bytes from the start. Its text also holds a margin on either side.
struct Cut {
  std::uint64_t sequence = 0;
  std::uint64_t text_offset = 0;
  std::uint64_t begin = 0;
  std::uint64_t stop = 0;    // the next piece's `begin`
  bool starts_game = false;  // or so it seems
  bool is_last = false;
  bool is_cut_short = false;  // by a failure
};

// Cuts a document into pieces where games seem to start. The Joiner finds out whether they do.
class Cutter {
 public:
  Cutter(ByteSource& source, std::size_t piece_size) : source_(source), piece_size_(piece_size) {}

  // Replaces `text` by the next piece, unsealed. There is always a first piece.
  Cut next(Text& text);
  bool is_done() const { return next_.is_last; }

  // What ended the reading early, if anything did.
  std::exception_ptr failure() const { return failure_; }

 private:
  void fill(Text& text, std::size_t bytes);

  ByteSource& source_;
  std::size_t piece_size_;
  Cut next_{.starts_game = true};
  std::string carried_;  // the start of the next piece, from its margin on
  std::exception_ptr failure_;
};

}  // namespace pgncheck
