#pragma once

#include <string_view>
#include <vector>

#include "lexer/reading.h"

namespace pgncheck {

class TagEdits;

enum class Notation : std::uint8_t {
  as_usual,  // SAN; the moves of comments only get its piece letters
  san,
  figurine,
  long_algebraic,
  uci,
};

// Only a board can write these, so the games must be read with `legal`.
constexpr bool names_origins(Notation notation) { return notation >= Notation::long_algebraic; }

// The defaults give the export format.
struct FormatOptions {
  unsigned width = 79;  // the longest line of moves, in characters; 0 is no limit
  bool indent = false;  // each variation on lines of its own
  bool strip_comments = false;
  bool strip_variations = false;
  bool strip_nags = false;
  bool strip_clocks = false;
  bool strip_evals = false;
  bool strip_tags = false;
  bool keep_glyphs = false;      // "!?" does not become "$5", nor "±" "$16"
  bool keep_paragraphs = false;  // an empty line in a comment stays
  bool crlf = false;
  Reading written_for;  // its piece letters are written; if it finds the language, each game keeps its own
  Notation notation = Notation::as_usual;
  const Language* letters = nullptr;  // in place of those of `written_for`
  const TagEdits* edits = nullptr;

  // By the name of a part, such as "comments" or "glyphs". Each throws Refusal.
  void strip(std::string_view part);
  void keep(std::string_view part);
  // By one of `notation_names`.
  void spell(std::string_view name);
};

std::vector<std::string_view> notation_names();

}  // namespace pgncheck
