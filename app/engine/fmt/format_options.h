#pragma once

#include <string_view>

#include "lexer/reading.h"

namespace pgncheck {

// The defaults give the export format.
struct FormatOptions {
  unsigned width = 79;  // the longest line of moves, in characters; 0 is no limit
  bool indent = false;  // each variation on lines of its own
  bool strip_comments = false;
  bool strip_variations = false;
  bool strip_nags = false;
  bool strip_clocks = false;
  bool keep_glyphs = false;      // "!?" does not become "$5"
  bool keep_paragraphs = false;  // an empty line in a comment stays
  bool crlf = false;
  Reading written_for;  // its piece letters are written; if it finds the language, each game keeps its own

  // By the name of a part, such as "comments" or "glyphs". Each throws Refusal.
  void strip(std::string_view part);
  void keep(std::string_view part);
};

}  // namespace pgncheck
