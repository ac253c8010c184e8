#pragma once

#include "app/rewrite/rewriter.h"

namespace pgncheck {

// Makes the repairs that are certain, and leaves every other byte alone.
Rewritten repair_section(const Section& section, const ParseOptions& options);

// The same for a whole text.
std::string repaired(std::string_view pgn, const ParseOptions& options);

}  // namespace pgncheck
