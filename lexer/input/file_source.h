#pragma once

#include <atomic>

#include "lexer/input/input.h"

namespace pgncheck::input {

// Writes all of `bytes`, and gives 0, or else the value of errno.
int write_bytes(int descriptor, std::string_view bytes);

// A file, a pipe or ("-") standard input. A failure to open is thrown by the first read. A file is read as far
// as it reached when it was opened.
class FileSource final : public ByteSource {
 public:
  explicit FileSource(const std::string& path);
  explicit FileSource(int descriptor);
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override;

  // An empty file in $TMPDIR. It has no name, and so is never left behind.
  static std::shared_ptr<FileSource> temporary();
  void append(std::string_view bytes);
  void append(ByteSource& bytes);

  std::size_t read(char* into, std::size_t capacity) override;
  void interrupt() override { interrupted_ = true; }

  // The others are for a file that can seek.
  bool can_seek() const { return can_seek_; }
  std::uint64_t size() const { return size_; }
  std::string read_at(std::uint64_t offset, std::size_t count);
  std::uint64_t bytes_read_at() const { return bytes_read_at_; }

 private:
  void wait_for_bytes() const;

  int descriptor_;
  int open_error_ = 0;
  bool can_seek_ = false;
  std::uint64_t size_ = 0;
  std::uint64_t position_ = 0;
  std::atomic<std::uint64_t> bytes_read_at_ = 0;
  std::atomic<bool> interrupted_ = false;
};

}  // namespace pgncheck::input
