#pragma once

#include "app/engine/files/output.h"
#include "lexer/input/file_source.h"

namespace pgncheck {

// Bytes that are needed later. Past a megabyte they wait in a temporary file. Every failure is a WriteError.
class Spool {
 public:
  // A page has no disk.
  enum class Room : std::uint8_t { disk, memory };

  explicit Spool(Room room = Room::disk) : room_(room) {}

  void add(std::string_view text);
  std::uint64_t size() const { return size_in_file() + recent_.size(); }
  // These bytes must have come from one call of `add`.
  std::string read(std::uint64_t offset, std::size_t count) const;
  void write_to(const Sink& out) const;

 private:
  std::uint64_t size_in_file() const { return file_ ? file_->size() : 0; }

  Room room_;
  std::string recent_;
  std::shared_ptr<input::FileSource> file_;
};

}  // namespace pgncheck
