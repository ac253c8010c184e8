#pragma once

#include <deque>
#include <functional>
#include <span>

#include "diagnostics/diagnostic.h"

namespace pgncheck {

// The diagnostics of a game that has very many, packed into about a sixth of their size. They can only be listed.
class Flood {
 public:
  // It must have no `repairs`.
  void add(const Diagnostic& diagnostic);
  // Puts them in file order.
  void sort();
  // Gives `take` these and the `others`, which are in file order too, as one list.
  void merge(std::span<const Diagnostic> others, const std::function<void(const Diagnostic&)>& take) const;

 private:
  struct Packed {
    const char* place;
    std::size_t offset;  // in `bytes_`
  };

  // Unlike a vector, neither holds its items twice while it grows.
  std::deque<Packed> index_;
  std::deque<unsigned char> bytes_;
};

}  // namespace pgncheck
