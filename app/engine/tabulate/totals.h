#pragma once

#include <optional>

#include "diagnostics/locator.h"
#include "parser/batch.h"

namespace pgncheck {

struct Totals {
  std::uint64_t files = 0;
  File read;  // of the chosen games
  std::uint64_t errors = 0;
  std::uint64_t warnings = 0;

  void count(const Diagnostic& diagnostic) { ++(diagnostic.severity == Severity::error ? errors : warnings); }
};

// A diagnostic, and what is needed to say where it is.
struct Finding {
  const Diagnostic& diagnostic;
  Locator& locator;
  std::optional<std::uint64_t> game;  // its index in the document
};

}  // namespace pgncheck
