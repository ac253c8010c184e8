#pragma once

#include <deque>

#include "app/bindings/cpp/pgncheck/api.h"
#include "app/cli/shell/settings.h"
#include "app/engine/choose/selection.h"
#include "app/engine/read/pipeline.h"

namespace pgncheck {

// The windows of files, archives and folders, for a caller that asks for them one by one.
class WindowStream {
 public:
  WindowStream(const std::filesystem::path& path, const api::Options& options);
  WindowStream(std::unique_ptr<ByteSource> bytes, std::string name, const api::Options& options);

  // With these the windows are parsed. They may be changed before the first.
  ParseOptions& parse_options() { return settings_.parse; }

  // Null at the end. Throws api::Error, after which it goes on with the next document.
  const Window* next();

  // Of the last window.
  const std::string& file() const { return file_; }
  // `batch` is the window's, or that of a second parse.
  bool takes(const Batch& batch, const Game& game) const;

  // About conditions that no game could answer, and what belongs to no game.
  std::vector<std::string> warnings() const;

 private:
  explicit WindowStream(const api::Options& options);

  bool open_document();
  void pass_over(const Document& document);
  void take_loose_diagnostics(const Window& window);

  Settings settings_;
  Selection selection_;
  std::deque<std::string> troubles_;
  std::deque<std::string> paths_;

  std::string path_;
  std::optional<Input> input_;
  std::optional<Message> first_passed_over_;  // of the input's members
  bool has_text_ = false;

  std::string file_;
  std::unique_ptr<ByteSource> text_;
  std::optional<WindowReader> windows_;
  Window window_;
  std::vector<std::string> loose_warnings_;
};

}  // namespace pgncheck
