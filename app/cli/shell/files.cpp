#include "app/cli/shell/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "lexer/input/input.h"

namespace pgncheck {
namespace {

namespace fs = std::filesystem;

bool holds_pgn(const fs::path& name) {
  // macOS leaves "._NAME" beside each file on a foreign disk.
  return !name.string().starts_with("._") && (is_named_as_pgn(name) || is_named_as_archive(name));
}

void add_folder(const fs::path& folder, FileList& list) {
  std::error_code error;
  std::vector<fs::directory_entry> entries;
  for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator(); next.increment(error)) {
    entries.push_back(*next);
  }
  if (error) list.troubles.push_back(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  std::sort(entries.begin(), entries.end());
  for (const fs::directory_entry& entry : entries) {
    // A link to a folder could lead in a circle.
    if (entry.is_directory(error)) {
      if (!entry.is_symlink(error)) add_folder(entry.path(), list);
    } else if (holds_pgn(entry.path().filename())) {
      list.paths.push_back(entry.path().string());
    }
  }
}

}  // namespace

FileList list_files(const std::vector<std::string>& operands) {
  if (operands.empty()) return {.paths = {"-"}};
  FileList list;
  for (const std::string& operand : operands) {
    std::error_code error;
    if (operand == "-" || !fs::is_directory(operand, error)) {
      list.paths.push_back(operand);
      continue;
    }
    const std::size_t before = list.paths.size() + list.troubles.size();
    add_folder(operand, list);
    if (list.paths.size() + list.troubles.size() == before)
      list.troubles.push_back(fmt::format("there are no PGN files below {}", operand));
  }
  return list;
}

}  // namespace pgncheck
