#include "app/cli/shell/console.h"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

constexpr std::size_t buffered_bytes = 32 * 1024;

}  // namespace

void write_all(int descriptor, std::string_view bytes, std::string_view what) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{.fd = descriptor, .events = POLLOUT};
      ::poll(&writable, 1, -1);
    } else if (errno == EPIPE) {
      // The parent had the signal ignored.
      ::_exit(128 + SIGPIPE);
    } else if (errno != EINTR) {
      throw WriteError(fmt::format("cannot write {}: {}", what, std::generic_category().message(errno)));
    }
  }
}

void Console::out(std::string_view text) {
  if (pending_.size() + text.size() < buffered_bytes) {
    pending_ += text;
    return;
  }
  flush();
  write_out(text);
}

void Console::err(std::string_view text) {
  if (text.empty()) return;
  flush();
  erase_status();
  write_all(STDERR_FILENO, text, "standard error");
}

void Console::flush() { write_out(std::exchange(pending_, {})); }

void Console::trouble(std::string_view message) {
  err(fmt::format("pgncheck: error: {}\n", troubles_.emplace_back(printable(message))));
}

void Console::warn(std::string_view message) { err(fmt::format("pgncheck: warning: {}\n", printable(message))); }

void Console::status(std::string_view line) {
  write_all(STDERR_FILENO, fmt::format("\r{}\x1B[K", line), "standard error");
  shows_status_ = true;
}

void Console::erase_status() {
  if (std::exchange(shows_status_, false)) write_all(STDERR_FILENO, "\r\x1B[K", "standard error");
}

void Console::write_out(std::string_view text) {
  if (shows_status_ && !text.empty() && isatty(STDOUT_FILENO) != 0) erase_status();
  write_all(STDOUT_FILENO, text, "standard output");
}

}  // namespace pgncheck
