#include "tests/support/pseudo_terminal.h"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

bool is_prompt(std::string_view line) {
  return line == "pgn> " || line.ends_with("comment> ") || line.ends_with("quit> ") ||
         (line.ends_with("> ") && (line.find("White ") < 9 || line.find("Black ") < 9));
}

}  // namespace

PseudoTerminal::PseudoTerminal(std::vector<std::string> arguments, const char* kind) {
  const winsize size{.ws_row = 24, .ws_col = 200};
  if (openpty(&terminal_, &programs_side_, nullptr, nullptr, &size) != 0) throw std::runtime_error("no terminal");
  arguments.insert(arguments.begin(), "pgncheck");
  std::vector<char*> words(arguments.size() + 1);
  std::transform(arguments.begin(), arguments.end(), words.begin(), [](std::string& word) { return word.data(); });
  const std::string program = program_path();
  child_ = fork();
  if (child_ == 0) {
    close(terminal_);
    login_tty(programs_side_);
    setenv("TERM", kind, 1);
    setenv("LC_ALL", "C", 1);
    setenv("NO_COLOR", "1", 1);
    setenv("EDITRC", "/dev/null", 1);
    execv(program.c_str(), words.data());
    _exit(127);
  }
  send("");
}

PseudoTerminal::~PseudoTerminal() {
  if (child_ > 0) {
    signal(SIGKILL);
    wait_for_exit();
  }
  close(terminal_);
  close(programs_side_);
}

void PseudoTerminal::press(std::string_view keys) const {
  while (!keys.empty()) {
    const ssize_t count = write(terminal_, keys.data(), keys.size());
    if (count < 0) throw std::runtime_error("the terminal takes no keys");
    keys.remove_prefix(count);
  }
}

void PseudoTerminal::read_more() {
  pollfd output{.fd = terminal_, .events = POLLIN};
  std::array<char, 4096> room{};
  const ssize_t count = poll(&output, 1, 60'000) > 0 ? read(terminal_, room.data(), room.size()) : 0;
  if (count <= 0) throw std::runtime_error("the program wrote no more than: " + unread_);
  std::remove_copy(room.begin(), room.begin() + count, std::back_inserter(unread_), '\r');
}

std::string PseudoTerminal::until(std::string_view text) {
  while (unread_.find(text) == std::string::npos) read_more();
  std::string read = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, read.size());
  return read;
}

std::string PseudoTerminal::send(std::string_view keys) {
  press(keys);
  std::size_t last_line = 0;
  while ((last_line = unread_.rfind('\n') + 1) == 0 || !is_prompt(std::string_view(unread_).substr(last_line)))
    read_more();
  prompt_ = unread_.substr(last_line);
  return std::exchange(unread_, {}).substr(0, last_line);
}

void PseudoTerminal::signal(int number) const { kill(child_, number); }

int PseudoTerminal::wait_for_exit() {
  int status = 0;
  waitpid(std::exchange(child_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool PseudoTerminal::is_as_it_was() const {
  termios mode{};
  tcgetattr(terminal_, &mode);
  return (mode.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO) && (mode.c_iflag & ICRNL) != 0;
}

}  // namespace pgncheck::test
