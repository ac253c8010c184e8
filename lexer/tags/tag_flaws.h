#pragma once

#include "diagnostics/diagnostic.h"
#include "lexer/text.h"

namespace pgncheck {

// Each is for one flaw of a tag's part. No repair is certain that would put a move, a comment or another tag inside a
// value, or leave a part of the value outside.
Diagnostic diagnose_unopened_tag(const Text& text, Span open);
Diagnostic diagnose_unclosed_tag(const Text& text, Span close);
Diagnostic diagnose_quotes(const Text& text, Span value);
Diagnostic diagnose_escapes(const Text& text, Span value);

}  // namespace pgncheck
