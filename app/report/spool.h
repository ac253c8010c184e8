#pragma once

#include <string>
#include <string_view>

#include "app/shell/console.h"

namespace pgncheck {

// Text to be written later. Past a megabyte it waits in a temporary file, which has no name and so is never left
// behind.
class Spool {
 public:
  Spool() = default;
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool();

  void add(std::string_view text);
  void write_to(Console& console);

 private:
  std::string recent_;
  int file_ = -1;
};

}  // namespace pgncheck
