#pragma once

// Runs programs that cannot be relied on to end, to be quiet, or to leave no children. It is no sandbox.

#include <chrono>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace pgncheck::suite {

struct Limits {
  std::chrono::milliseconds time{5000};
  std::size_t output = 1'000'000;  // bytes, of each stream
};

enum class Ending : std::uint8_t { exited, signalled, timed_out, flooded, not_started };

struct Run {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status, the signal, or why it was not started
  std::string out;
  std::string err;
  std::chrono::milliseconds time{};
};

// Each program has a keeper: a process of ours that starts it, reads it and ends it with all that it has started. A
// keeper does that too when this process is gone, however it went.
class Processes {
 public:
  explicit Processes(Limits limits) : limits_(limits) {}
  Processes(const Processes&) = delete;
  Processes& operator=(const Processes&) = delete;
  ~Processes();

  // Without a shell, and with nothing on standard input. Throws Failure if the system has no process for the keeper.
  void start(std::size_t id, const std::vector<std::string>& arguments);
  std::size_t running() const { return keepers_.size(); }
  // Waits until one has ended.
  std::pair<std::size_t, Run> next();

 private:
  struct Keeper {
    std::size_t id;
    int process;
    int reports;  // a pipe from it
  };

  Limits limits_;
  std::vector<Keeper> keepers_;
};

}  // namespace pgncheck::suite
