#pragma once

#include "app/engine/fix/question.h"

namespace pgncheck {

struct RepairOptions {
  bool unsafe = false;                                        // also a guess that stands clearly above all others
  bool salvage = false;                                       // makes a comment of what cannot be played
  std::function<std::optional<Choice>(const Question&)> ask;  // about each guess that is left
  int most_rounds = 64;                                       // one repair can uncover another, but chains are short
};

// Makes the repairs that are certain, and leaves every other byte alone.
class Repairer : public Rewriter {
 public:
  explicit Repairer(const ParseOptions& options, RepairOptions repair = {})
      : Rewriter(options, options.reading), repair_(std::move(repair)) {}

 private:
  void rewrite_game(const Window& window, Section& section) override;

  RepairOptions repair_;
};

inline std::string repaired(std::string_view pgn, const ParseOptions& options, RepairOptions repair = {}) {
  return Repairer(options, std::move(repair)).rewrite(pgn);
}

}  // namespace pgncheck
