#pragma once

#include <vector>

#include "diagnostics/diagnostic.h"
#include "lexer/text.h"
#include "parser/tree.h"

namespace pgncheck {

// The edits that take what engines say out of a game's comments, and remove a comment that holds nothing else.
// A figure that may be a person's score, time or sentence stays.
std::vector<Fix> cuts_of_evaluations(const Text& text, const Tree& tree);

}  // namespace pgncheck
