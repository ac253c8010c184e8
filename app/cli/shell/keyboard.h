#pragma once

// Reading what a person types, and leaving the terminal as it was found however the program stops or ends.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pgncheck {

enum class Signal : std::uint8_t { interrupt, resize, resumption };

bool is_noticed(Signal notice);
bool take_notice(Signal notice);

// While it lives, signals become notices, and a screen marks what is pasted.
class TerminalMode {
 public:
  // `screen` is a descriptor, or -1 for a terminal that knows no escape sequences.
  explicit TerminalMode(int screen);
  TerminalMode(const TerminalMode&) = delete;
  TerminalMode& operator=(const TerminalMode&) = delete;
  ~TerminalMode();
};

// Standard input, with a view of what has arrived.
class Keyboard {
 public:
  static constexpr int for_ever = -1;

  // Whether more arrived within that many milliseconds. A signal or the end of the input ends the wait too.
  bool wait(int milliseconds);
  bool has_ended() const { return has_ended_; }

  std::string_view waiting() const { return std::string_view(bytes_).substr(taken_); }
  std::string take(std::size_t size);

  // With a line feed, whichever line end it had. Nothing after an interrupt or the end.
  std::optional<std::string> take_line();

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
  bool follows_return_ = false;
  bool has_ended_ = false;
};

}  // namespace pgncheck
