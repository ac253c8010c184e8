#pragma once

#include <string>

#include "app/fmt/doubts.h"

namespace pgncheck {

// A game's tags as the export format has them: in its order, with those added that it requires.
void append_export_tags(std::string& out, const Text& text, const Tree& tree, const Doubts& doubts);

}  // namespace pgncheck
