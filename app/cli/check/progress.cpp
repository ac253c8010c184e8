#include "app/cli/check/progress.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>

#include "app/cli/report/report.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/system.h"

namespace pgncheck {
namespace {

std::string in_units(double bytes) {
  return bytes >= 1e9 ? fmt::format("{:.1f} GB", bytes / 1e9) : fmt::format("{:.1f} MB", bytes / 1e6);
}

std::string as_clock(std::uint64_t seconds) {
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::optional<std::uint64_t> size_of_all(const std::vector<std::string>& paths) {
  std::uint64_t total = 0;
  for (const std::string& path : paths) {
    std::error_code error;
    total += std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, error);
    if (error) return std::nullopt;
  }
  return total;
}

bool can_redraw_line() { return isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb"; }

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

Progress::Progress(Console& console, const std::vector<std::string>& paths)
    : console_(console), is_wanted_(can_redraw_line() && !logs_anything()) {
  if (is_wanted_) done_.total_bytes = size_of_all(paths);
}

Progress::~Progress() {
  try {
    console_.erase_status();
  } catch (const WriteError&) {
    // The terminal is gone, and the line with it.
  }
}

void Progress::begin(const Document& document, const std::string& name) {
  games_before_ = done_.games;
  if (!logs_anything()) return;
  log_info(tr("reading %1 (compression: %2, encoding: %3)", name,
              document.compression.empty() ? tr("none") : document.compression,
              document.encoding.empty() ? tr("UTF-8 or Windows-1252") : document.encoding));
}

void Progress::advance(const Window& window, std::uint64_t bytes) {
  done_.bytes += bytes;
  done_.games += window.batch.games.size();
  if (logs_details())
    log_detail(tr("line %1: %2 in %3 bytes", window.origin.line, counted(window.batch.games.size(), msg::games),
                  window.covered().size()));
  if (!is_due()) return;
  done_.seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  console_.status(cut_to_terminal(progress_line(done_)));
}

void Progress::show_stage(std::string_view stage, std::uint64_t done, std::uint64_t games) {
  if (is_due()) console_.status(cut_to_terminal(tr(stage, grouped(done), counted(games, msg::games))));
}

bool Progress::is_due() {
  if (!is_wanted_ || Clock::now() < next_update_) return false;
  next_update_ = Clock::now() + std::chrono::milliseconds(200);
  return true;
}

void Progress::end(const std::string& name) {
  if (logs_anything()) log_info(tr("read %1 from %2", counted(done_.games - games_before_, msg::games), name));
}

}  // namespace pgncheck
