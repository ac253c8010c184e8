#include "tests/support/workspace.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace pgncheck::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(PGNCHECK_SOURCE) / relative; }

fs::path program_path() {
  const char* const other = std::getenv("PGNCHECK_UNDER_TEST");
  return other != nullptr ? other : PGNCHECK_PROGRAM;
}

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  if (!(std::ofstream(path, std::ios::binary) << bytes)) throw std::runtime_error("cannot write " + path.string());
}

std::vector<fs::path> corpus_files(std::string_view folder) {
  const fs::path root = source_path("../shared/corpus") / folder;
  std::vector<fs::path> files;
  if (!fs::is_directory(root)) return files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (entry.is_regular_file() && entry.path().extension() != ".tsv") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::string golden(std::string_view relative, std::string_view actual) {
  if (std::getenv("PGNCHECK_UPDATE_GOLDEN") != nullptr) write_file(source_path(relative), actual);
  return read_file(source_path(relative));
}

Workspace::Workspace() {
  std::string name = fs::temp_directory_path() / "pgncheck-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  fs::create_directory(path());
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Ran Workspace::run(std::string_view command, std::string_view input) const {
  write_file(root_ / "in", input);
  write_file(root_ / "script", fmt::format("unset NO_COLOR FORCE_COLOR\nPATH='{}':$PATH:/usr/games\n{}\n",
                                           program_path().parent_path().string(), command));
  const int status =
      std::system(fmt::format("cd '{}' && bash ../script <../in >../out 2>../err", path().string()).c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(root_ / "out"),
          read_file(root_ / "err")};
}

}  // namespace pgncheck::test
