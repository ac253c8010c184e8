#pragma once

#include "app/rewrite/rewriter.h"

namespace pgncheck {

// The defaults give the export format.
struct FormatOptions {
  unsigned width = 79;  // the longest line of moves, in characters; 0 is no limit
  bool indent = false;  // each variation on lines of its own
  bool strip_comments = false;
  bool strip_variations = false;
  bool strip_nags = false;
  bool strip_clocks = false;
};

// Writes a game anew. One that has errors, or would not read back as the same game, only becomes UTF-8.
// The section must have been read with `keep_lists`.
Rewritten format_section(const Section& section, const ParseOptions& options, const FormatOptions& format);

// The same for a whole text.
std::string formatted(std::string_view pgn, const ParseOptions& options, const FormatOptions& format = {});

}  // namespace pgncheck
