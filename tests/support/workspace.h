#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pgncheck::test {

std::filesystem::path source_path(std::string_view relative);
// This build's pgncheck, or the one that PGNCHECK_UNDER_TEST names.
std::filesystem::path program_path();
std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

// The files of one folder of ../shared/corpus, or of all. None where there is no corpus.
std::vector<std::filesystem::path> corpus_files(std::string_view folder = "");

// The file's text. With PGNCHECK_UPDATE_GOLDEN set, as by `./dev golden`, `actual` is written there first.
std::string golden(std::string_view relative, std::string_view actual);

struct Ran {
  int status;  // as a shell gives it
  std::string out;
  std::string err;
};

// A temporary folder in which to run commands.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  std::filesystem::path path(std::string_view name = "") const { return root_ / "work" / name; }
  void write(std::string_view name, std::string_view bytes) const { write_file(path(name), bytes); }
  std::string read(std::string_view name) const { return read_file(path(name)); }

  // A bash command line, with `program_path` first on the PATH.
  Ran run(std::string_view command, std::string_view input = "") const;

 private:
  std::filesystem::path root_;
};

}  // namespace pgncheck::test
