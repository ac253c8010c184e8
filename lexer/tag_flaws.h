#pragma once

#include "diagnostics/diagnostic.h"
#include "lexer/text.h"

namespace pgncheck {

// Each reports one flaw of a tag's part. No repair is certain that would put a move, a comment or another tag inside a
// value, or leave a part of the value outside.
Diagnostic& report_unopened_tag(const Text& text, Span open, Reporter& reporter);
Diagnostic& report_unclosed_tag(const Text& text, Span close, Reporter& reporter);
Diagnostic& report_quotes(const Text& text, Span value, Reporter& reporter);
Diagnostic& report_escapes(const Text& text, Span value, Reporter& reporter);

}  // namespace pgncheck
