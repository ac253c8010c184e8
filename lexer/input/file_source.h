#pragma once

#include <atomic>

#include "lexer/input/input.h"

namespace pgncheck::input {

// A file, a pipe or ("-") standard input. A failure to open is thrown by the first read.
class FileSource final : public ByteSource {
 public:
  explicit FileSource(const std::string& path);
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override;

  std::size_t read(char* into, std::size_t capacity) override;
  void interrupt() override { interrupted_ = true; }
  std::optional<std::uint64_t> size() const { return size_; }

 private:
  void wait_for_bytes() const;

  int descriptor_;
  int open_error_ = 0;
  std::optional<std::uint64_t> size_;
  std::atomic<bool> interrupted_ = false;
};

}  // namespace pgncheck::input
