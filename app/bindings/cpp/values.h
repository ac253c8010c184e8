#pragma once

// From what the parser gives, which are views into its text, to the library's values.

#include "app/bindings/cpp/pgncheck/api.h"
#include "diagnostics/locator.h"
#include "parser/batch.h"
#include "parser/tree.h"

namespace pgncheck {

api::Diagnostic public_diagnostic(const Diagnostic& diagnostic, const std::string& file, Locator& locator);
api::Capture public_capture(const Capture& capture, Locator& locator);

struct PublicLine {
  std::string fen;
  api::Variation line;
};

PublicLine public_main_line(const Tree& tree);

}  // namespace pgncheck
