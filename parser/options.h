#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "diagnostics/policy.h"
#include "lexer/reading.h"

namespace pgncheck {

inline constexpr std::uint32_t deepest_nesting = 1000;

struct Tag;

struct ParseOptions {
  Reading reading;
  Policy policy;
  bool legal = false;
  bool finds_repairs = true;    // of the faults that `legal` shows
  bool weighs_guesses = false;  // a longer search before a repair is said to win, for one who will apply it unasked
  bool needs_result = true;     // or else moves that were pasted without one are a sound game
  bool keep_lists = true;       // each game's captures and tags; a report of totals needs neither
  bool keep_tags = false;       // even without the captures
  bool keep_main_line = false;
  bool keep_diagnostics = true;
  bool packs_floods = false;  // for a caller that only lists diagnostics, with Batch::for_each_diagnostic
  bool fast_path = true;      // without it, the grammar's functions read every token; no result changes
  // If there is such a test, `legal` replays only the games whose tags pass it. Several threads call it at once.
  std::function<bool(std::span<const Tag>)> is_worth_replaying;

  bool is_simple() const { return reading.dialect == Dialect::simple; }

  // The core language has no place for text that is merely understood.
  void use_dialect(Dialect dialect) {
    reading.dialect = dialect;
    policy.forbid_nonstandard(is_simple());
  }
};

}  // namespace pgncheck
