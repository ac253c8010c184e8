#include "app/cli/shell/keyboard.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "app/cli/shell/terminal_mode.h"

namespace pgncheck {

// CRLF and CR become LF here, also when they arrive in two parts.
bool Keyboard::wait(int milliseconds) {
  bytes_.erase(0, std::exchange(taken_, 0));
  const std::size_t before = bytes_.size();
  while (bytes_.size() == before && !has_ended_ && await_input_or_signal(milliseconds)) {
    std::array<char, 4096> room;
    const ssize_t count = ::read(STDIN_FILENO, room.data(), room.size());
    has_ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (ssize_t index = 0; index < count; ++index) {
      const char byte = room[index];
      if (!std::exchange(follows_return_, byte == '\r') || byte != '\n') bytes_ += byte == '\r' ? '\n' : byte;
    }
  }
  return bytes_.size() > before;
}

std::string Keyboard::take(std::size_t size) {
  std::string part(waiting().substr(0, size));
  taken_ += part.size();
  return part;
}

std::optional<std::string> Keyboard::take_line() {
  for (std::size_t searched = 0; !is_noticed(Signal::interrupt);) {
    if (const std::size_t end = waiting().find('\n', searched); end != std::string_view::npos) return take(end + 1);
    searched = waiting().size();
    if (has_ended_) return searched > 0 ? std::optional(take(searched) + '\n') : std::nullopt;
    wait(for_ever);
  }
  return std::nullopt;
}

}  // namespace pgncheck
