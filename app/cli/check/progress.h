#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/cli/shell/console.h"

namespace pgncheck {

struct WorkDone {
  std::uint64_t bytes = 0;
  std::optional<std::uint64_t> total_bytes;  // a pipe has none
  std::uint64_t games = 0;
  double seconds = 0;
};

// "1.2 GB of 30.1 GB, 512,000 games, 950.0 MB/s, 0:30 left"
std::string progress_line(const WorkDone& done);

// Shows that line once the work has taken a while, if standard error is a terminal that shows no log.
class Progress {
 public:
  Progress(Console& console, std::optional<std::uint64_t> total_bytes);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::uint64_t bytes, std::uint64_t games);

 private:
  using Clock = std::chrono::steady_clock;

  Console& console_;
  std::optional<std::uint64_t> total_bytes_;
  bool is_wanted_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_update_ = start_ + std::chrono::milliseconds(500);
};

}  // namespace pgncheck
