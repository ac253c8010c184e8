#pragma once

#include "app/teach/trace/derivation.h"

namespace pgncheck {

// A page of a few megabytes.
inline constexpr std::size_t most_page_nodes = 20'000;

// One HTML file that needs no other. `title` is printable.
std::string derivation_page(const Derivation& tree, Dialect dialect, std::string_view title);

}  // namespace pgncheck
