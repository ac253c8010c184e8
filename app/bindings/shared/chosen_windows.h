#pragma once

#include "app/bindings/include/pgncheck/api.h"
#include "app/engine/choose/selection.h"
#include "app/engine/files/reader.h"

namespace pgncheck {

// What a library is asked to read. Without `bytes`, the name is the path of a file, an archive or a folder.
struct NamedSource {
  std::string name;
  std::shared_ptr<ByteSource> bytes;
};

// The engine's windows under a library's options, with the faults of files as its errors and warnings.
class ChosenWindows {
 public:
  ChosenWindows(const NamedSource& source, const api::Options& options);

  // They may be changed before the first window.
  ReadOptions& options() { return options_; }
  const Selection& selection() const { return selection_; }

  // Null at the end. Throws api::Error for a file that cannot be read, and can go on after that.
  const Window* next();
  // The same, for a caller that gives only games: a diagnostic outside them is an Error, or one of the `warnings`.
  const Window* next_games();
  // Of the last window, in UTF-8.
  const std::string& file() const { return file_; }

  // What no game's diagnostics can tell.
  std::vector<std::string> warnings() const;

 private:
  void warn_of_guessed_bytes(const Window& window);

  ReadOptions options_;
  Selection selection_;
  std::deque<Message> troubles_;
  std::optional<WindowFeed> windows_;
  std::string file_;
  std::optional<std::string> guessed_file_;
  std::vector<std::string> warnings_;
};

}  // namespace pgncheck
