#pragma once

#include <exception>

#include "lexer/input/file_source.h"

struct archive;
struct archive_entry;

namespace pgncheck::input {

// The members of a zip or 7z archive, through libarchive.
class ArchiveReader final : public ByteSource {
 public:
  // Reads `file` if there is one, and else a temporary copy of `bytes`: both formats list their members at the end.
  ArchiveReader(std::string_view format, std::shared_ptr<FileSource> file, ByteSource& bytes);

  // Moves to the next file and gives its name, passing over folders, links and the resource forks of macOS.
  std::optional<std::string> next_member();
  // Reads that file.
  std::size_t read(char* into, std::size_t capacity) override;

 private:
  void read_from_the_front();
  void open(int (*support_format)(archive*));
  void note_damage(Message how);
  [[noreturn]] void fail();

  std::string format_;
  std::shared_ptr<FileSource> file_;
  std::uint64_t end_ = 0;
  std::uint64_t position_ = 0;
  std::string slice_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;  // null once nothing more can be read
  std::exception_ptr fault_;                             // of the whole archive; thrown after its members
  std::optional<std::uint64_t> listed_;
  std::uint64_t found_ = 0;

  archive_entry* entry_ = nullptr;
  int status_ = 0;
  std::string_view unread_;
};

}  // namespace pgncheck::input
