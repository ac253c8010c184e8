#pragma once

#include "app/check/progress.h"
#include "app/pipeline/pipeline.h"
#include "app/shell/settings_file.h"
#include "lexer/input/input.h"

namespace pgncheck {

// What a command does with the documents that are read.
class DocumentHandler {
 public:
  virtual ~DocumentHandler() = default;

  // Says what the parser must keep. `options` are those of the document's settings.
  virtual void begin(const Document& document, const std::string& name, ParseOptions& options) = 0;
  virtual std::unique_ptr<WindowHandler> make_window_handler() = 0;
  // Also after a fault in reading.
  virtual void end() {}

  // A diagnostic about a file as a whole.
  virtual void notice(const std::string& name, const Window& window) = 0;
  virtual void trouble(const std::string& message) = 0;
};

// Takes files through the pipeline, one after another, each with its own settings, and shows how far it has come.
class FileReader {
 public:
  FileReader(SettingsFiles& settings, const std::vector<std::string>& paths, DocumentHandler& handler, Console& console,
             bool keeps_bytes = false);

  // `bytes` stand in for the file, if there are any.
  void read(const std::string& path, std::unique_ptr<ByteSource> bytes = nullptr);

  bool had_trouble() const { return had_trouble_; }

 private:
  class Watcher;

  void read_document(const Input& input, const Document& document, const std::string& name);
  void notice(const std::string& name, Code code, Message message, Location where = {});
  void fail(const std::exception_ptr& failure, const std::string& name, Location where);

  SettingsFiles& settings_files_;
  Settings settings_;  // of the current file
  DocumentHandler& handler_;
  bool keeps_bytes_;
  Progress progress_;
  std::uint64_t bytes_of_earlier_files_ = 0;
  std::uint64_t games_ = 0;
  bool had_trouble_ = false;
};

}  // namespace pgncheck
