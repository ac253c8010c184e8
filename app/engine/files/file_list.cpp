#include "app/engine/files/file_list.h"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include "app/engine/files/messages.h"
#include "lexer/input/input.h"

namespace pgncheck {
namespace {

namespace fs = std::filesystem;

bool holds_pgn(const fs::path& name) {
  // macOS leaves "._NAME" beside each file on a foreign disk.
  return !name.string().starts_with("._") && (is_named_as_pgn(name) || is_named_as_archive(name));
}

using FileIdentity = std::pair<dev_t, ino_t>;

std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status {};
  if (::stat(path == "-" ? "/dev/stdin" : path.c_str(), &status) != 0) return std::nullopt;
  if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

class FileLister {
 public:
  FileLister(const Outputs& outputs, const std::vector<std::string>& operands, FoundFiles& list) : list_(list) {
    if (outputs.updated) updated_ = identity_of(*outputs.updated);
    names_updated_ =
        std::ranges::any_of(operands, [&](const std::string& each) { return identity_of(each) == updated_; });
    for (const std::string& path : outputs.added_to) added_to_.push_back(identity_of(path));
    for (const std::string& path : outputs.replaced) replaced_.push_back(identity_of(path));
  }

  void add_folder(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator(); next.increment(error))
      entries.push_back(*next);
    if (error) list_.troubles.push_back(msg::cannot_read(printable(folder.string()), system_reason(error.value())));
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      // A link to a folder could lead in a circle.
      if (entry.is_directory(error)) {
        if (!entry.is_symlink(error)) add_folder(entry.path());
      } else if (holds_pgn(entry.path().filename())) {
        add_file(entry.path().string(), false);
      }
    }
  }

  void add_file(const std::string& path, bool is_named) {
    const std::optional<FileIdentity> file = identity_of(path);
    const bool is_replaced = file && std::ranges::count(replaced_, file) > 0;
    std::error_code error;
    const bool is_empty = fs::file_size(path, error) == 0;
    // Read by chance, it would hold each game twice after a second run. Left out, it could lose games.
    if (file && file == updated_ && !is_named) {
      if (!names_updated_ && !is_empty) throw Refusal(msg::output_found_in_folder(printable(path)));
      ++passed_over_;
      return;
    }
    if (!is_replaced && !(file && std::ranges::count(added_to_, file) > 0)) {
      if (is_empty && holds_pgn(path)) list_.empty.insert(path);
      return list_.paths.push_back(path);
    }
    if (is_named || (is_replaced && !is_empty)) throw Refusal(msg::read_and_written(printable(path)));
    if (!is_empty) list_.warnings.push_back(msg::output_not_read(printable(path)));
  }

  std::size_t found() const { return list_.paths.size() + list_.troubles.size() + passed_over_; }

 private:
  FoundFiles& list_;
  std::optional<FileIdentity> updated_;
  bool names_updated_ = false;
  std::size_t passed_over_ = 0;
  std::vector<std::optional<FileIdentity>> added_to_;
  std::vector<std::optional<FileIdentity>> replaced_;
};

}  // namespace

FoundFiles find_files(const std::vector<std::string>& operands, const Outputs& outputs) {
  FoundFiles list;
  FileLister lister(outputs, operands, list);
  if (operands.empty()) lister.add_file("-", true);
  for (const std::string& operand : operands) {
    std::error_code error;
    const std::size_t before = lister.found();
    if (operand == "-" || !fs::is_directory(operand, error)) {
      lister.add_file(operand, true);
    } else {
      lister.add_folder(operand);
    }
    if (lister.found() == before) list.troubles.push_back(msg::no_files_below(printable(operand)));
  }
  return list;
}

bool is_same_file(const std::string& path, const std::string& other) {
  return identity_of(path) && identity_of(path) == identity_of(other);
}

std::optional<std::string> first_among(const std::vector<std::string>& paths, const std::vector<std::string>& others) {
  std::set<std::optional<FileIdentity>> files;
  for (const std::string& other : others) files.insert(identity_of(other));
  files.erase(std::nullopt);
  const auto found =
      std::ranges::find_if(paths, [&](const std::string& path) { return files.contains(identity_of(path)); });
  return found == paths.end() ? std::nullopt : std::optional(*found);
}

void require_plain_name(const std::string& path) {
  const std::string as_pgn = "a.pgn" + fs::path(path).extension().string();
  if (is_named_as_archive(path) || (is_named_as_pgn(as_pgn) && !case_folded(as_pgn).ends_with(".pgn")))
    throw Refusal(msg::output_not_packed(printable(path)));
}

bool is_stream(const std::string& path) {
  std::error_code error;
  return path == "-" || fs::is_other(path, error);
}

}  // namespace pgncheck
