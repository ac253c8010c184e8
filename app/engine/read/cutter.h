#pragma once

#include <exception>

#include "app/engine/read/window.h"
#include "lexer/input/input.h"

namespace pgncheck {

inline constexpr std::size_t largest_game = std::size_t{256} << 20;

// Cuts a document into windows at its fences.
class Cutter {
 public:
  Cutter(ByteSource& source, const Reading& reading, std::size_t window_size, std::size_t game_limit)
      : source_(source), reading_(reading), window_size_(window_size), game_limit_(game_limit) {}

  // Gives `window` its text, unsealed, and its span. There is always a first window.
  void next(Window& window);
  bool is_done() const { return has_ended_ && carried_.size() == margin_; }

  // What ended the reading early, if anything did.
  std::exception_ptr failure() const { return failure_; }

 private:
  void fill(Text& text, std::size_t bytes);
  const char* find_end(Window& window, const char* begin);
  const char* last_fence_in(Span tail);
  const char* pass_over(const Text& text, const char* begin);

  ByteSource& source_;
  Reading reading_;
  std::size_t window_size_;
  std::size_t game_limit_;
  std::string carried_;     // the start of the next window's text
  std::size_t margin_ = 0;  // how much of that is before its span
  Text tail_;
  bool is_passing_over_ = false;
  bool has_ended_ = false;
  std::exception_ptr failure_;
};

}  // namespace pgncheck
