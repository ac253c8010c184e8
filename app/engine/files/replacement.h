#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/engine/files/output.h"

namespace pgncheck {

// New contents for a file, which take its place in one step or not at all. Every failure is a WriteError.
class Replacement {
 public:
  // A symbolic link stands for the file that it leads to. That need not exist; a device or a pipe is simply written.
  explicit Replacement(std::string name);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  void write(std::string_view bytes);
  // Puts the contents on the disk, and closes them. Refuses if the file is read-only.
  void finish();
  // Refuses if the file has changed since this object was made.
  void commit();

 private:
  void open_contents();
  void name_contents();
  void flush();
  [[noreturn]] void fail(const Message& reason) const;
  void require(bool succeeded) const;

  std::string name_;
  std::filesystem::path target_;
  std::filesystem::file_time_type last_change_;
  std::optional<struct stat> original_;
  bool is_stream_ = false;
  int descriptor_ = -1;
  std::filesystem::path temporary_;  // empty while the contents have no name
  std::string pending_;
};

}  // namespace pgncheck
