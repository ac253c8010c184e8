#pragma once

#include <optional>

#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

struct Placed {
  std::string before;                 // the section's text
  std::optional<std::string> quoted;  // stands for that text, if no game could be made of it
};

// How a section can follow `tail`, which has `games` games, so that each stays a game, and as sound as it was.
Placed place_after(const std::string& tail, std::size_t games, const Section& section, bool needs_gap,
                   const Reading& reading);

}  // namespace pgncheck
