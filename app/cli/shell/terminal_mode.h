#pragma once

// Signals, and leaving the terminal as it was found however the program stops or ends.

#include <cstdint>

namespace pgncheck {

enum class Signal : std::uint8_t { interrupt, resize, resumption };

bool is_noticed(Signal notice);
bool take_notice(Signal notice);

// Whether standard input can be read within that many milliseconds; false as soon as there is an interrupt, or any
// signal comes.
bool await_input_or_signal(int milliseconds);

// While it lives, signals become notices, and a screen marks what is pasted.
class TerminalMode {
 public:
  // `screen` is a descriptor, or -1 for a terminal that knows no escape sequences.
  explicit TerminalMode(int screen);
  TerminalMode(const TerminalMode&) = delete;
  TerminalMode& operator=(const TerminalMode&) = delete;
  ~TerminalMode();
};

}  // namespace pgncheck
