#pragma once

#include <string>
#include <string_view>

#include "app/cli/shell/console.h"

namespace pgncheck {

// Bytes that are needed later. Past a megabyte they wait in a temporary file, which has no name and so is never left
// behind.
class Spool {
 public:
  Spool() = default;
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool();

  void add(std::string_view text);
  std::uint64_t size() const { return size_in_file_ + recent_.size(); }
  // These bytes must have come from one call of `add`.
  std::string read(std::uint64_t offset, std::size_t count) const;
  void write_to(Console& console) const;

 private:
  std::string recent_;
  int file_ = -1;
  std::uint64_t size_in_file_ = 0;
};

}  // namespace pgncheck
