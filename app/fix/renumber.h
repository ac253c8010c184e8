#pragma once

#include "app/pipeline/window.h"

namespace pgncheck {

// Whether renumbering the main line mends this fault.
bool is_numbering_fault(const Diagnostic& diagnostic);

// The edits that number the main line of the window's one game from its first move on. Variations that followed the
// old numbers follow the new ones. `options` are those that the window was read with.
std::vector<Fix> renumbering(const Window& window, const ParseOptions& options);

}  // namespace pgncheck
