#pragma once

#include "app/teach/trace/derivation.h"

namespace pgncheck {

// Enough for a long annotated game. Beyond that the picture is too wide for any viewer.
inline constexpr std::size_t most_graph_nodes = 3000;

// The annotated parse tree, in the DOT language.
std::string derivation_dot(const Derivation& tree, bool all_attributes);

}  // namespace pgncheck
