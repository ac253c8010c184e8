#pragma once

#include "diagnostics/diagnostic.h"
#include "parser/chess/search.h"
#include "parser/repairs/line_score.h"

namespace pgncheck {

// A solution in words, and as edits to the text. If the span of the `fault` is empty, a missing move belongs there.
Repair repair_of(const Text& text, const Tree& tree, const LineScore& line, const chess::Solution& solution,
                 Span fault);

// Keeps what was written beside the move that takes its place. It is a command, so no capture in it counts.
std::string record_of(Span written);

}  // namespace pgncheck
