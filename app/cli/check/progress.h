#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/cli/shell/console.h"
#include "app/engine/files/reader.h"

namespace pgncheck {

struct WorkDone {
  std::uint64_t bytes = 0;
  std::optional<std::uint64_t> total_bytes;  // a pipe has none
  std::uint64_t games = 0;
  double seconds = 0;
};

// "1.2 GB of 30.1 GB, 512,000 games, 950.0 MB/s, 0:30 left"
std::string progress_line(const WorkDone& done);

// Logs what is read. Or it shows that line once the work has taken a while, if standard error is a terminal.
class Progress : public ReadWatcher {
 public:
  Progress(Console& console, const std::vector<std::string>& paths);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() override;

  // For a command that reads its files once more.
  void start_again() { done_.bytes = done_.games = 0; }
  // For work after the reading. `stage` is translatable, and has the two counts as its arguments.
  void show_stage(std::string_view stage, std::uint64_t done, std::uint64_t games);
  // For one that has a use of its own for the terminal.
  void hide() { is_wanted_ = false; }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_due();
  void begin(const Document& document, const std::string& name) override;
  void advance(const Window& window, std::uint64_t bytes) override;
  void end(const std::string& name) override;

  Console& console_;
  bool is_wanted_;
  WorkDone done_;
  std::uint64_t games_before_ = 0;  // the document at hand
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_update_ = start_ + std::chrono::milliseconds(500);
};

}  // namespace pgncheck
