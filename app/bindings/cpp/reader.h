#pragma once

#include "app/bindings/cpp/window_stream.h"

// A window's games are parsed twice: first to learn where they end, and then for their trees.
class pgncheck::api::Reader::State {
 public:
  explicit State(std::unique_ptr<WindowStream> windows);

  // Reads one more window, which may hold no wanted game. False at the end.
  bool read_more();
  bool has_game() const { return !games_.empty(); }
  Game take_game();

  const WindowStream& windows() const { return *windows_; }

 private:
  std::unique_ptr<WindowStream> windows_;
  ParseOptions in_full_;
  std::deque<Game> games_;
};
