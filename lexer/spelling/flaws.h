#pragma once

#include "diagnostics/diagnostic.h"
#include "lexer/scanner.h"

namespace pgncheck {

// The flaw of the scanner's token, with its repair.
Diagnostic diagnose_flaw(const Scanner& scanner);

// Deletes `span`, and the spaces before it if that leaves the words around it apart.
Fix removal(const Text& text, Span span, Certainty certainty);

}  // namespace pgncheck
