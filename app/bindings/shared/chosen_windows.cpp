#include "app/bindings/shared/chosen_windows.h"

#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/files/file_list.h"
#include "app/engine/files/messages.h"
#include "diagnostics/render.h"

namespace pgncheck {

ChosenWindows::ChosenWindows(const NamedSource& source, const api::Options& options)
    : options_(read_options_of(options)) {
  for (const std::string& condition : options.where) selection_.add_condition(condition);
  options_.bytes = source.bytes;
  const FoundFiles files = source.bytes ? FoundFiles{.paths = {source.name}} : find_files({source.name});
  troubles_.assign(files.troubles.begin(), files.troubles.end());
  const auto options_of = [this](const std::string& path) {
    ReadOptions reading = options_;
    if (path == "-") reading.name = "<stdin>";
    selection_.prepare(reading.parse);
    return reading;
  };
  windows_.emplace(Sources{files.paths, options_of});
}

const Window* ChosenWindows::next() {
  if (!troubles_.empty()) {
    const Message trouble = troubles_.front();
    troubles_.pop_front();
    throw api::Error(trouble.text());
  }
  const Window* window = nullptr;
  try {
    window = windows_->next();
  } catch (const ReadError& error) {
    throw api::Error(error.what());
  }
  if (window == nullptr) return nullptr;
  file_ = to_utf8(windows_->name());
  for (const Diagnostic& each : window->batch.loose_diagnostics()) {
    if (each.code == Code::damaged_input) throw api::Error(msg::cannot_read_all(printable(file_), each.message).text());
  }
  warn_of_guessed_bytes(*window);
  return window;
}

const Window* ChosenWindows::next_games() {
  const Window* const window = next();
  if (window == nullptr) return nullptr;
  Locator locator = window->locator();
  for (const Diagnostic& each : window->batch.loose_diagnostics()) {
    std::string line;
    render(line, each, printable(file_), locator, {.one_line = true});
    line.pop_back();
    if (each.severity == Severity::error) throw api::Error(line);
    warnings_.push_back(line);
  }
  return window;
}

void ChosenWindows::warn_of_guessed_bytes(const Window& window) {
  if (guessed_file_ == file_ || window.batch.games.empty()) return;
  const char* const byte = first_unknown_byte(window.text, window.covered());
  if (byte == nullptr) return;
  const Location where = window.locator().locate(byte);
  warnings_.push_back(msg::read_as_western(printable(file_), where.line, where.column).text());
  guessed_file_ = file_;
}

std::vector<std::string> ChosenWindows::warnings() const {
  std::vector<std::string> all;
  for (const Message& warning : selection_.warnings()) all.push_back(warning.text());
  all.insert(all.end(), warnings_.begin(), warnings_.end());
  return all;
}

}  // namespace pgncheck
