#include "app/teach/suite/keeper.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <span>
#include <sstream>

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header

namespace pgncheck::suite {
namespace {

using Clock = std::chrono::steady_clock;

// A child of the program may hold its pipes open, so its end is asked for at this interval.
constexpr int tick_milliseconds = 2;
// A process that has become root's cannot be ended.
constexpr std::chrono::seconds longest_clean_up{5};

// On Linux, a descendant whose parent ends becomes a child of the keeper, even if it has left the process group.
void adopt_orphans() {
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void kill_children() {
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end; entry.increment(error)) {
    const pid_t process = std::atoi(entry->path().filename().c_str());
    std::string line;
    if (process <= 0 || !std::getline(std::ifstream(entry->path() / "stat"), line, '\0')) continue;
    // "PID (NAME) STATE PARENT …"
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    if (fields >> state >> parent && parent == ::getpid()) ::kill(process, SIGKILL);
  }
}

// Gives the program's wait status. It is reaped only after its group has been killed, so the number is still its own.
int end_all(pid_t program) {
  ::kill(-program, SIGKILL);
  ::kill(program, SIGKILL);
  int own_status = SIGKILL;
  for (const auto deadline = Clock::now() + longest_clean_up; Clock::now() < deadline;) {
    int status = 0;
    const pid_t ended = ::waitpid(-1, &status, WNOHANG);
    if (ended < 0 && errno == ECHILD) break;
    if (ended == program) own_status = status;
    if (ended > 0) continue;
    kill_children();
    ::poll(nullptr, 0, 1);
  }
  return own_status;
}

bool has_ended(pid_t program) {
  siginfo_t about{};
  return ::waitid(P_PID, static_cast<id_t>(program), &about, WEXITED | WNOHANG | WNOWAIT) == 0 && about.si_pid != 0;
}

// Gives 0, or why it could not be started. `pipes` get its standard output and its standard error.
int spawn(const std::vector<std::string>& arguments, pid_t& program, std::span<pollfd> pipes) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  std::vector<int> writing_ends;
  for (pollfd& reading : pipes) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) return errno;
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
    reading = {.fd = ends[0], .events = POLLIN};
    writing_ends.push_back(ends[1]);
    posix_spawn_file_actions_adddup2(&files, ends[1], static_cast<int>(writing_ends.size()));
  }
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
  words.push_back(nullptr);
  const int error = ::posix_spawnp(&program, words.front(), &files, &attributes, words.data(), environ);
  for (const int end : writing_ends) ::close(end);
  return error;
}

// Takes what is there now. False if that is too much.
bool drain(pollfd& pipe, std::string& bytes, std::size_t most) {
  std::array<char, 1 << 16> block;
  while (pipe.fd >= 0 && bytes.size() <= most) {
    const ssize_t count = ::read(pipe.fd, block.data(), block.size());
    if (count < 0) break;
    if (count == 0) pipe.fd = -1;
    bytes.append(block.data(), count);
  }
  return bytes.size() <= most;
}

}  // namespace

Run keep(const std::vector<std::string>& arguments, const Limits& limits, int reports) {
  // Ctrl-C must not end the keeper before the program, and a crash should leave no core file.
  ::setsid();
  std::signal(SIGCHLD, SIG_DFL);
  for (const int ending : {SIGTERM, SIGINT, SIGHUP}) std::signal(ending, SIG_IGN);
  const rlimit nothing{};
  ::setrlimit(RLIMIT_CORE, &nothing);
  adopt_orphans();

  Run run;
  std::array<pollfd, 3> pipes{{{}, {}, {.fd = reports}}};
  pid_t program = 0;
  const auto start = Clock::now();
  if (const int error = spawn(arguments, program, std::span(pipes).first(2))) return {Ending::not_started, error};
  const auto fits = [&] { return drain(pipes[0], run.out, limits.output) && drain(pipes[1], run.err, limits.output); };
  while (run.ending == Ending::exited && !has_ended(program)) {
    ::poll(pipes.data(), pipes.size(), tick_milliseconds);
    if (Clock::now() - start > limits.time || pipes[2].revents != 0) run.ending = Ending::timed_out;
    if (!fits()) run.ending = Ending::flooded;
  }
  run.time = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start);
  const int status = end_all(program);
  if (!fits()) run.ending = Ending::flooded;
  if (run.ending == Ending::exited && WIFSIGNALED(status)) run.ending = Ending::signalled;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  return run;
}

}  // namespace pgncheck::suite
