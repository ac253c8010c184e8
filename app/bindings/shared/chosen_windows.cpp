#include "app/bindings/shared/chosen_windows.h"

#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/files/file_list.h"
#include "app/engine/files/messages.h"
#include "diagnostics/render.h"

namespace pgncheck {
namespace {

std::string read_to_end(ByteSource& source, const Pause& pause) {
  std::string all;
  std::string block(PipelineOptions().piece_size, '\0');
  for (std::size_t size = 0; (size = source.read(block.data(), block.size())) > 0; pause()) all.append(block, 0, size);
  return all;
}

}  // namespace

ChosenWindows::ChosenWindows(const std::vector<NamedSource>& sources, const api::Options& options, ReadingExtras extras)
    : options_(read_options_of(options)), extras_(std::move(extras)) {
  add_choices(selection_, options);
  sources_.options_of = [this](const std::string& path) { return options_of(path); };
  for (const NamedSource& source : sources) {
    if (source.bytes) {
      // No file has such a path.
      streams_[sources_.paths.emplace_back('\0' + std::to_string(streams_.size()))] = source;
      continue;
    }
    const FoundFiles files = find_files({source.name});
    sources_.paths.insert(sources_.paths.end(), files.paths.begin(), files.paths.end());
    troubles_.insert(troubles_.end(), files.troubles.begin(), files.troubles.end());
  }
}

ReadOptions ChosenWindows::options_of(const std::string& path) const {
  ReadOptions reading = options_;
  if (path == "-") reading.name = "<stdin>";
  if (const auto stream = streams_.find(path); stream != streams_.end()) {
    reading.name = stream->second.name;
    reading.bytes = extras_.unique ? memory_source(texts_.at(path)) : stream->second.bytes;
  }
  selection_.prepare(reading.parse);
  return reading;
}

void ChosenWindows::start() {
  if (extras_.unique) {
    for (const auto& [path, stream] : streams_) texts_[path] = read_to_end(*stream.bytes, extras_.pause);
    sources_.watcher = this;
    search_.emplace(sources_, selection_, Spool::Room::disk);
    search_->run([this](std::size_t done, std::size_t /*games*/) {
      constexpr std::size_t games_between_pauses = 1024;
      if (done % games_between_pauses == 0) extras_.pause();
    });
  }
  windows_.emplace(search_ ? search_->sources() : sources_, extras_.keeps_bytes);
}

const Window* ChosenWindows::next_window() {
  if (!std::exchange(has_started_, true)) start();
  if (!windows_) throw Failure(msg::search_was_stopped());
  const Window* const window = windows_->next();
  if (window == nullptr && search_) search_->require_unchanged_files();
  return window;
}

std::vector<ChosenGame> ChosenWindows::choose(const Window& window) {
  std::vector<ChosenGame> chosen = chosen_games(window, selection_);
  if (!search_ || window.is_passed_over || chosen.empty()) return chosen;
  std::vector<ChosenGame> kept;
  try {
    for (search_->begin_again(file_); searched_documents_ + 1 < documents(); ++searched_documents_) {
      search_->end_again();
      search_->begin_again(file_);
    }
    for (const ChosenGame& game : chosen) {
      const std::optional<Copies::Original> original = search_->next_original();
      if (!original || !original->replaces) kept.push_back(game);
    }
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
  return kept;
}

void ChosenWindows::take_originals(const Window& window) {
  originals_.clear();
  if (document() == nullptr || !document()->original) return;
  const char* done = window.covered().begin;
  const auto take = [&](const char* end) {
    return document()->original->take(Span{std::exchange(done, end), end}.text());
  };
  take(window.span.begin);  // a byte order mark
  if (!window.is_passed_over) {
    for (const Game& game : window.batch.games) originals_.push_back(take(game.span.end));
  }
  take(window.covered().end);
}

const Window* ChosenWindows::next() {
  if (!troubles_.empty()) {
    const Message trouble = troubles_.front();
    troubles_.pop_front();
    throw api::Error(trouble.text());
  }
  const Window* window = nullptr;
  try {
    window = next_window();
  } catch (const Failure& error) {
    throw api::Error(error.what());
  }
  if (window == nullptr) return nullptr;
  file_ = to_utf8(windows_->name());
  take_originals(*window);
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
    if (each.severity != Severity::error) {
      warnings_.push_back(line);
      continue;
    }
    if (search_) choose(*window);  // to keep in step with it
    throw api::Error(line);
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

std::vector<std::string> ChosenWindows::warnings(bool is_at_end) const {
  std::vector<std::string> all;
  if (is_at_end) {
    for (const Message& warning : selection_.warnings()) all.push_back(warning.text());
  }
  all.insert(all.end(), warnings_.begin(), warnings_.end());
  return all;
}

}  // namespace pgncheck
