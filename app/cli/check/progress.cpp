#include "app/cli/check/progress.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>

#include "app/cli/report/report.h"
#include "app/cli/shell/log.h"

namespace pgncheck {
namespace {

std::string in_units(double bytes) {
  return bytes >= 1e9 ? fmt::format("{:.1f} GB", bytes / 1e9) : fmt::format("{:.1f} MB", bytes / 1e6);
}

std::string as_clock(std::uint64_t seconds) {
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

bool can_redraw_line() {
  const char* const terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

// A line that wraps cannot be redrawn.
std::string cut_to_terminal(std::string line) {
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && line.size() >= size.ws_col)
    line.resize(size.ws_col - 1U);
  return line;
}

}  // namespace

std::string progress_line(const WorkDone& done) {
  const auto bytes = static_cast<double>(done.bytes);
  const double rate = bytes / done.seconds;
  if (!done.total_bytes || done.bytes == 0)
    return fmt::format("{}, {}, {}/s", in_units(bytes), counted(done.games, msg::games), in_units(rate));
  const auto total = static_cast<double>(std::max(*done.total_bytes, done.bytes));
  return tr("%1 of %2, %3, %4/s, %5 left", in_units(bytes), in_units(total), counted(done.games, msg::games),
            in_units(rate), as_clock(static_cast<std::uint64_t>(std::ceil((total - bytes) / rate))));
}

Progress::Progress(Console& console, std::optional<std::uint64_t> total_bytes)
    : console_(console), total_bytes_(total_bytes), is_wanted_(can_redraw_line() && !logs_anything()) {}

Progress::~Progress() {
  try {
    console_.erase_status();
  } catch (const WriteError&) {
    // The terminal is gone, and the line with it.
  }
}

void Progress::update(std::uint64_t bytes, std::uint64_t games) {
  if (!is_wanted_ || Clock::now() < next_update_) return;
  next_update_ = Clock::now() + std::chrono::milliseconds(200);
  console_.status(cut_to_terminal(
      progress_line({bytes, total_bytes_, games, std::chrono::duration<double>(Clock::now() - start_).count()})));
}

}  // namespace pgncheck
