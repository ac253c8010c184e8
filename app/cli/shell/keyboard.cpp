#include "app/cli/shell/keyboard.h"

#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <utility>

namespace pgncheck {
namespace {

constexpr std::array handled_signals = {SIGINT, SIGWINCH, SIGTSTP, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

std::array<std::atomic<bool>, 3> notices;
std::array<struct sigaction, handled_signals.size()> earlier_actions;
termios found_mode;
int marking_screen = -1;

void mark_pastes(bool on) {
  const std::string_view sequence = on ? "\x1B[?2004h" : "\x1B[?2004l";
  if (marking_screen < 0) return;
  [[maybe_unused]] const ssize_t written = ::write(marking_screen, sequence.data(), sequence.size());
}

void restore_terminal() {
  mark_pastes(false);
  tcsetattr(STDIN_FILENO, TCSANOW, &found_mode);
}

void note(Signal notice) { notices[static_cast<std::size_t>(notice)] = true; }

// Any other signal does what it would have done. Only a stop comes back from that.
void on_signal(int number) {
  if (number == SIGINT || number == SIGWINCH) return note(number == SIGINT ? Signal::interrupt : Signal::resize);
  const int earlier_error = errno;
  termios own_mode{};
  tcgetattr(STDIN_FILENO, &own_mode);
  restore_terminal();
  struct sigaction usual {};
  struct sigaction own {};
  usual.sa_handler = SIG_DFL;
  sigaction(number, &usual, &own);
  raise(number);
  sigaction(number, &own, nullptr);
  tcsetattr(STDIN_FILENO, TCSANOW, &own_mode);
  mark_pastes(true);
  note(Signal::resumption);
  errno = earlier_error;
}

// Whether standard input can be read within that many milliseconds; false as soon as there is an interrupt, or any
// signal comes. An interrupt is held back between the look at its notice and the wait, so that none is missed.
bool await_input_or_signal(int milliseconds) {
  sigset_t held;
  sigset_t usual;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  pthread_sigmask(SIG_BLOCK, &held, &usual);
  fd_set input{};
  FD_SET(STDIN_FILENO, &input);
  const timespec time{.tv_sec = milliseconds / 1000, .tv_nsec = milliseconds % 1000 * 1'000'000L};
  const bool is_ready = !is_noticed(Signal::interrupt) && pselect(STDIN_FILENO + 1, &input, nullptr, nullptr,
                                                                  milliseconds < 0 ? nullptr : &time, &usual) > 0;
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  return is_ready;
}

}  // namespace

bool is_noticed(Signal notice) { return notices[static_cast<std::size_t>(notice)]; }
bool take_notice(Signal notice) { return notices[static_cast<std::size_t>(notice)].exchange(false); }

TerminalMode::TerminalMode(int screen) {
  tcgetattr(STDIN_FILENO, &found_mode);
  marking_screen = screen;
  struct sigaction own {};
  own.sa_handler = on_signal;
  own.sa_flags = SA_RESTART | SA_NODEFER;
  for (std::size_t index = 0; index < handled_signals.size(); ++index) {
    const int number = handled_signals[index];
    sigaction(number, nullptr, &earlier_actions[index]);
    if (number == SIGINT || earlier_actions[index].sa_handler != SIG_IGN) sigaction(number, &own, nullptr);
  }
  mark_pastes(true);
}

TerminalMode::~TerminalMode() {
  restore_terminal();
  for (std::size_t index = 0; index < handled_signals.size(); ++index)
    sigaction(handled_signals[index], &earlier_actions[index], nullptr);
}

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
