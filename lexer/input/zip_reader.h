#pragma once

#include "lexer/input/lookahead.h"
#include "lexer/input/zip_ending.h"

struct archive;
struct archive_entry;

namespace pgncheck::input {

// Reads a zip from front to back, so that a pipe will do and a cut archive gives up all that it holds.
class ZipReader final : public ByteSource {
 public:
  explicit ZipReader(std::shared_ptr<Lookahead> bytes);

  // Moves to the next file and gives its name, passing over folders, links and the resource forks of macOS.
  std::optional<std::string> next_member();
  // Reads that file.
  std::size_t read(char* into, std::size_t capacity) override;

 private:
  archive_entry* next_entry();
  std::string_view next_slice() noexcept;
  void read_block();
  [[noreturn]] void fail(int status);

  std::shared_ptr<Lookahead> bytes_;
  ZipEnding ending_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  std::uint64_t entries_ = 0;
  bool opened_ = false;
  bool starved_ = false;
  bool finished_ = false;

  std::string_view unread_;
  std::uint64_t member_size_ = 0;
  int member_status_ = 0;
  bool encrypted_ = false;
  // libarchive believes a header that says "empty", and silently searches past any data that follows it.
  std::optional<std::uint64_t> empty_member_end_;
  bool data_was_lost_ = false;
};

}  // namespace pgncheck::input
