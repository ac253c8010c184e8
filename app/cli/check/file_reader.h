#pragma once

#include "app/cli/check/progress.h"
#include "app/cli/shell/settings_file.h"
#include "app/engine/read/pipeline.h"
#include "app/engine/read/turnstile.h"
#include "lexer/input/input.h"

namespace pgncheck {

// What a command does with the documents that are read.
class DocumentHandler {
 public:
  virtual ~DocumentHandler() = default;

  // Says what the parser must keep. `options` are those of the document's settings. Unlike the rest, which is called in
  // the order of the files, it may run on several threads at once.
  virtual void prepare(ParseOptions& options) const = 0;

  virtual void begin(const Document& document, const std::string& name) = 0;
  virtual std::unique_ptr<WindowHandler> make_window_handler() = 0;
  // Also after a fault in reading.
  virtual void end() {}

  // A diagnostic about a file as a whole.
  virtual void notice(const std::string& name, const Window& window) = 0;
  virtual void trouble(const std::string& message) = 0;
};

// Takes files through the pipeline, each with its own settings, and shows how far it has come.
class FileReader {
 public:
  FileReader(SettingsFiles& settings, const std::vector<std::string>& paths, DocumentHandler& handler, Console& console,
             bool keeps_bytes = false);

  // Small files are read and parsed beside each other.
  void read(const std::vector<std::string>& paths);
  // `bytes` stand in for the file.
  void read(const std::string& path, std::unique_ptr<ByteSource> bytes);

  bool had_trouble() const { return had_trouble_; }

 private:
  class Job;

  SettingsFiles& settings_files_;
  DocumentHandler& handler_;
  bool keeps_bytes_;
  std::uint64_t files_ = 0;
  Turnstile turns_;  // guards the handler, and what follows
  Progress progress_;
  std::uint64_t bytes_of_earlier_files_ = 0;
  std::uint64_t games_ = 0;
  bool had_trouble_ = false;
};

}  // namespace pgncheck
