#pragma once

#include <cstdint>

#include "diagnostics/policy.h"
#include "lexer/reading.h"

namespace pgncheck {

inline constexpr std::uint32_t deepest_nesting = 1000;

struct ParseOptions {
  Reading reading;
  Policy policy;
  bool legal = false;
  bool finds_repairs = true;  // of the faults that `legal` shows
  bool keep_lists = true;     // each game's captures and tags; a report of totals needs neither

  bool is_simple() const { return reading.dialect == Dialect::simple; }

  // The core language has no place for text that is merely understood.
  void use_dialect(Dialect dialect) {
    reading.dialect = dialect;
    policy.forbid_nonstandard(is_simple());
  }
};

}  // namespace pgncheck
