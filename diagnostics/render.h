#pragma once

#include <string>
#include <string_view>

#include "diagnostics/diagnostic.h"
#include "diagnostics/locator.h"

namespace pgncheck {

struct RenderStyle {
  bool color = false;
  bool one_line = false;  // no snippet and no notes
};

// Appends a diagnostic as clang prints one. `file` must be printable.
void render(std::string& out, const Diagnostic& diagnostic, std::string_view file, Locator& locator, RenderStyle style);
// The same for one about a text that is no PGN. It is not in the catalogue, so it brings its name along.
void render_named(std::string& out, const Diagnostic& diagnostic, std::string_view name, std::string_view file,
                  Locator& locator, RenderStyle style);

}  // namespace pgncheck
