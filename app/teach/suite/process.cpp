#include "app/teach/suite/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "app/teach/suite/keeper.h"
#include "app/teach/suite/messages.h"
#include "lexer/input/file_source.h"
#include "lexer/input/input.h"

namespace pgncheck::suite {
namespace {

// A keeper reports this, then the program's standard output, and then its standard error.
struct ReportHead {
  Ending ending;
  int code;
  std::chrono::milliseconds time;
  std::size_t out_size;
};

[[noreturn]] void keep_and_report(const std::vector<std::string>& arguments, const Limits& limits, int reports) {
  try {
    const Run run = keep(arguments, limits, reports);
    const ReportHead head{run.ending, run.code, run.time, run.out.size()};
    std::string bytes(sizeof head, '\0');
    std::memcpy(bytes.data(), &head, sizeof head);
    input::write_bytes(reports, bytes + run.out + run.err);
  } catch (const std::exception&) {
    // It must not return into the code of the process that it is a copy of.
  }
  ::_exit(0);
}

Run read_report(int reports) {
  std::string bytes;
  std::array<char, 1 << 16> block;
  for (ssize_t count = 0; (count = ::read(reports, block.data(), block.size())) != 0;) {
    if (count < 0 && errno != EINTR) break;
    bytes.append(block.data(), std::max<ssize_t>(count, 0));
  }
  ReportHead head{};
  // Something has killed the keeper.
  if (bytes.size() < sizeof head) return {Ending::signalled, SIGKILL};
  std::memcpy(&head, bytes.data(), sizeof head);
  const std::string_view rest = std::string_view(bytes).substr(sizeof head);
  return {head.ending, head.code, std::string(rest.substr(0, head.out_size)),
          std::string(rest.substr(std::min(head.out_size, rest.size()))), head.time};
}

}  // namespace

Processes::~Processes() {
  for (const Keeper& keeper : keepers_) ::close(keeper.reports);
  for (const Keeper& keeper : keepers_) ::waitpid(keeper.process, nullptr, 0);
}

void Processes::start(std::size_t id, const std::vector<std::string>& arguments) {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw Failure(msg::cannot_start_processes(system_reason(errno)));
  const pid_t process = ::fork();
  if (process == 0) {
    // A keeper learns of our end when its pipe has no reader, so it may hold no other keeper's.
    ::close(ends[0]);
    for (const Keeper& other : keepers_) ::close(other.reports);
    ::fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    keep_and_report(arguments, limits_, ends[1]);
  }
  const int error = errno;
  ::close(ends[1]);
  if (process < 0) {
    ::close(ends[0]);
    throw Failure(msg::cannot_start_processes(system_reason(error)));
  }
  keepers_.push_back({id, process, ends[0]});
}

std::pair<std::size_t, Run> Processes::next() {
  std::vector<pollfd> pipes;
  pipes.reserve(keepers_.size());
  for (const Keeper& keeper : keepers_) pipes.push_back({.fd = keeper.reports, .events = POLLIN});
  while (::poll(pipes.data(), pipes.size(), -1) < 0) {
    if (errno != EINTR) throw Failure(msg::cannot_start_processes(system_reason(errno)));
  }
  const auto ready = keepers_.begin() +
                     (std::ranges::find_if(pipes, [](const pollfd& one) { return one.revents != 0; }) - pipes.begin());
  std::pair<std::size_t, Run> ended{ready->id, read_report(ready->reports)};
  ::close(ready->reports);
  ::waitpid(ready->process, nullptr, 0);
  keepers_.erase(ready);
  return ended;
}

}  // namespace pgncheck::suite
