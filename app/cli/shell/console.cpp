#include "app/cli/shell/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <utility>

#include "app/engine/files/messages.h"
#include "diagnostics/unicode.h"
#include "lexer/input/file_source.h"

namespace pgncheck {
namespace {

constexpr std::size_t buffered_bytes = 32 * 1024;
constexpr std::string_view standard_output = translatable("standard output");
constexpr std::string_view standard_error = translatable("standard error");

}  // namespace

std::string for_terminal(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\t\r\n", at), text.size());
    append_printable(shown, text.substr(at, end - at));
    if (end < text.size() && text.substr(end, 2) != "\r\n") shown += text[end] == '\t' ? '\t' : '\n';
    at = end + 1;
  }
  return shown;
}

void write_all(int descriptor, std::string_view bytes, std::string_view what) {
  const int error = input::write_bytes(descriptor, bytes);
  // The parent had the signal ignored.
  if (error == EPIPE) ::_exit(128 + SIGPIPE);
  if (error != 0) throw WriteError(msg::cannot_write(translated(what), system_reason(error)));
}

ExitStatus print(std::string_view text) {
  write_all(STDOUT_FILENO, text, standard_output);
  return ExitStatus::sound;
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
  write_all(STDERR_FILENO, text, standard_error);
}

void Console::flush() { write_out(std::exchange(pending_, {})); }

void Console::trouble(std::string_view message) {
  err(fmt::format("pgncheck: error: {}\n", troubles_.emplace_back(printable(message))));
}

void Console::warn(std::string_view message) { err(fmt::format("pgncheck: warning: {}\n", printable(message))); }

void Console::status(std::string_view line) {
  write_all(STDERR_FILENO, fmt::format("\r{}\x1B[K", line), standard_error);
  shows_status_ = true;
}

void Console::erase_status() {
  if (std::exchange(shows_status_, false)) write_all(STDERR_FILENO, "\r\x1B[K", standard_error);
}

void Console::write_out(std::string_view text) {
  if (shows_status_ && !text.empty() && isatty(STDOUT_FILENO) != 0) erase_status();
  write_all(STDOUT_FILENO, text, standard_output);
}

}  // namespace pgncheck
