#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pgncheck {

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
