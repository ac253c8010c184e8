#pragma once

#include "app/engine/rewrite/rewriter.h"
#include "lexer/input/input.h"

namespace pgncheck {

// A section of a converted document, as bytes of its encoding.
struct SplicedBytes {
  std::string old_bytes;
  std::optional<std::string> new_bytes;  // nothing if the whole text is new, and must be encoded
};

// Encodes only what was added, since some encodings have two ways to write a character. Sections must come in order.
SplicedBytes splice(const Section& section, const Document& document);

}  // namespace pgncheck
