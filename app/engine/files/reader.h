#pragma once

// From files, archives, memory and streams to windows of games: handed over on many threads, or asked for one by one.

#include <deque>
#include <variant>

#include "app/engine/files/open_file.h"

namespace pgncheck {

// Follows how far the reading has come. It is called in the order of the files.
class ReadWatcher {
 public:
  virtual ~ReadWatcher() = default;

  virtual void begin(const Document& document, const std::string& name) = 0;
  // `bytes` more have been taken from the files, as they are stored.
  virtual void advance(const Window& window, std::uint64_t bytes) = 0;
  virtual void end(const std::string& name) = 0;
};

// What is to be read.
struct Sources {
  std::vector<std::string> paths;  // as `find_files` gives them
  // Several threads call it at once.
  std::function<ReadOptions(const std::string& path)> options_of;
  ReadWatcher* watcher = nullptr;

  Sources only(const std::string& path) const { return {{path}, options_of, watcher}; }
};

// For files that are all read alike. With `options.bytes`, the one path is only a name.
Sources sources_of(std::vector<std::string> paths, ReadOptions options);

// Also hears of bytes whose encoding is unknown, at most once for a document.
class ReadListener : public FaultListener {
 public:
  virtual void note_unknown_byte(const std::string& /*name*/, Location /*where*/) {}
};

// What a command does with the documents that are read. All but the const functions are called in the order of the
// files.
class FileHandler : public ReadListener {
 public:
  // Says what the parser must keep. `options` are those of the file, without lists.
  virtual void prepare(ParseOptions& /*options*/) const {}
  // Whether a converted document needs its `original`.
  virtual bool needs_bytes() const { return false; }

  // A document that is no PGN also begins and ends, but has no windows.
  virtual void begin(const Document& document, const std::string& name) = 0;
  virtual std::unique_ptr<WindowHandler> make_window_handler() = 0;
  // Also after a fault in reading.
  virtual void end() {}

  // The first byte of unknown encoding that the user should hear of, or null. It is noted just before the document
  // ends.
  virtual const char* find_unknown_byte(const Window& /*window*/) const { return nullptr; }
};

// False if any could not be read to its end. Small files are read and parsed beside each other.
bool read_files(const Sources& sources, FileHandler& handler);

// The same windows on the caller's thread. Each call does the work of one window at most.
class WindowFeed final : private FaultListener {
 public:
  explicit WindowFeed(Sources sources, bool keeps_bytes = false)
      : sources_(std::move(sources)), keeps_bytes_(keeps_bytes) {}

  // Null at the end. What a FaultListener would get as a notice is a window without games. Throws ReadError for a file
  // that cannot be read, and can go on after that.
  const Window* next();
  // Of the last window's document.
  const std::string& name() const { return name_; }
  // Null if that window was a notice.
  const Document* document() const { return is_notice_ ? nullptr : document_; }
  // As many as a FileHandler would have begun so far.
  std::size_t documents() const { return documents_; }

 private:
  using Notice = std::pair<std::string, Window>;

  void step();
  void notice(const std::string& name, const Window& window) override;
  void fail(const Message& message) override { faults_.emplace_back(message); }

  Sources sources_;
  bool keeps_bytes_;
  std::size_t opened_ = 0;
  std::size_t documents_ = 0;
  const Document* document_ = nullptr;
  bool is_notice_ = false;
  ReadOptions options_;
  std::optional<OpenFile> file_;
  std::optional<WindowReader> windows_;
  std::deque<std::variant<Notice, Message>> faults_;
  std::string name_;
  Window window_;
};

// The first byte in `part` of the text that is not UTF-8, or null. Every encoding that is named has been converted by
// then, so nothing says what such a byte means.
const char* first_unknown_byte(const Text& text, Span part);

}  // namespace pgncheck
