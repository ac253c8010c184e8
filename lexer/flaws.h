#pragma once

#include "diagnostics/diagnostic.h"
#include "lexer/scanner.h"

namespace pgncheck {

// Puts the flaw of the scanner's token into words, with its repair.
Diagnostic& report_flaw(const Scanner& scanner, Reporter& reporter);

// Deletes `span`, and the spaces before it if that leaves the words around it apart.
Fix removal(const Text& text, Span span, Certainty certainty);

}  // namespace pgncheck
