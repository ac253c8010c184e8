#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace pgncheck {

// A snippet depends on no more bytes than this to either side of its caret.
inline constexpr std::size_t snippet_reach = 512;

// Appends a window on the line of `span`, the caret line, and those of `fixes` that lie in the window, which it
// removes from the list. `text` is all that may be read.
void append_snippet(std::string& out, Span text, Span span, std::uint64_t line, std::vector<const Fix*>& fixes,
                    bool colored);

// Whether the snippet of `span` has `place` in its window.
bool shows(Span text, Span span, const char* place);

}  // namespace pgncheck
