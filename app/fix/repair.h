#pragma once

#include "app/rewrite/rewriter.h"

namespace pgncheck {

struct RepairOptions {
  bool unsafe = false;  // also a guess that stands clearly above all others
};

// Makes the repairs that are certain, and leaves every other byte alone.
class Repairer : public Rewriter {
 public:
  explicit Repairer(const ParseOptions& options, RepairOptions repair = {})
      : Rewriter(options, options.reading), repair_(repair) {}

 private:
  void rewrite_game(const Window& window, Section& section) override;

  RepairOptions repair_;
};

inline std::string repaired(std::string_view pgn, const ParseOptions& options, RepairOptions repair = {}) {
  return Repairer(options, repair).rewrite(pgn);
}

}  // namespace pgncheck
