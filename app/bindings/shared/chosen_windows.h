#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/bindings/include/pgncheck/api.h"
#include "app/bindings/shared/options.h"
#include "app/engine/choose/selection.h"
#include "app/engine/files/reader.h"
#include "app/engine/select/copy_search.h"
#include "app/engine/tabulate/chosen.h"

namespace pgncheck {

// What a library is asked to read. Without `bytes`, the name is the path of a file, an archive or a folder.
struct NamedSource {
  std::string name;
  std::shared_ptr<ByteSource> bytes;
};

// What a reading does besides choosing.
struct ReadingExtras {
  bool unique = false;       // leaves out each game that another can replace, and so reads everything twice
  bool keeps_bytes = false;  // of the games of a converted document
  Pause pause = [] {};       // for the first of those two readings
};

// The engine's windows under a library's options, with the faults of files as its errors and warnings.
class ChosenWindows final : private ReadWatcher {
 public:
  ChosenWindows(const std::vector<NamedSource>& sources, const api::Options& options, ReadingExtras extras);
  ChosenWindows(const NamedSource& source, const api::Options& options) : ChosenWindows({source}, options, {}) {}

  // They may be changed before the first window.
  ReadOptions& options() { return options_; }
  const Selection& selection() const { return selection_; }

  // Null at the end. Throws api::Error for a file that cannot be read, and can go on after that.
  const Window* next();
  // The same, for a caller that gives only games: a diagnostic outside them is an Error, or one of the `warnings`.
  const Window* next_games();
  // The wanted games of that window. Ask once for each.
  std::vector<ChosenGame> choose(const Window& window);

  // Of the last window. The name is in UTF-8, and the document is null if the window has no text.
  const std::string& file() const { return file_; }
  const Document* document() const { return windows_->document(); }
  std::size_t documents() const { return windows_->documents(); }
  // With `keeps_bytes`, what each of its games was converted from, if it was. The first has what stands before it too.
  std::vector<std::string>& originals() { return originals_; }

  // What no game's diagnostics can tell. Whether a condition could be answered is known only at the end.
  std::vector<std::string> warnings(bool is_at_end = true) const;

 private:
  void start();
  const Window* next_window();
  ReadOptions options_of(const std::string& path) const;
  void take_originals(const Window& window);
  void warn_of_guessed_bytes(const Window& window);

  void begin(const Document& /*document*/, const std::string& /*name*/) override {}
  void advance(const Window& /*window*/, std::uint64_t /*bytes*/) override { extras_.pause(); }
  void end(const std::string& /*name*/) override {}

  ReadOptions options_;
  ReadingExtras extras_;
  Selection selection_;
  Sources sources_;
  std::map<std::string, NamedSource> streams_;  // by what stands for them among the paths
  std::map<std::string, std::string> texts_;    // of those, if they are read twice
  std::optional<CopySearch> search_;
  std::size_t searched_documents_ = 0;  // that the second reading has left behind
  std::deque<Message> troubles_;
  bool has_started_ = false;
  std::optional<WindowFeed> windows_;
  std::string file_;
  std::vector<std::string> originals_;
  std::optional<std::string> guessed_file_;
  std::vector<std::string> warnings_;
};

}  // namespace pgncheck
