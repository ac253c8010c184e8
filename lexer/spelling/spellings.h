#pragma once

// The ways in which people write what the standard spells in one way. None of this is on the scanner's fast path.

#include <array>
#include <optional>
#include <string_view>

#include "lexer/outcome.h"
#include "lexer/spelling/pieces.h"
#include "lexer/text.h"
#include "lexer/token_kind.h"

namespace pgncheck {

inline constexpr std::u32string_view dashes = U"-‐‑‒–—―−";
inline constexpr std::u32string_view castling_rings = U"Oo0ОоΟ";  // Latin, digit, Cyrillic, Greek
inline constexpr std::u32string_view capture_signs = U"xX:×х";    // the last is Cyrillic
inline constexpr std::array<std::string_view, 4> null_moves = {"--", "Z0", "0000", "@@@@"};

bool is_odd_space(char32_t code);

// The end of the white space at `at`, unusual spaces included.
const char* skip_any_spaces(const Text& text, const char* at);

// A check sign, "e.p.", an annotation or an evaluation.
struct Sign {
  std::u32string_view spelling;
  TokenKind kind;
  std::string_view standard;     // how PGN writes it
  std::string_view after_black;  // if that depends on who has moved

  std::string_view after(Side mover) const {
    return mover == Side::black && !after_black.empty() ? after_black : standard;
  }
};

struct ReadSign {
  const Sign* sign;
  const char* end;
};

std::optional<ReadSign> read_sign(const Text& text, const char* at);

struct ReadResult {
  Outcome outcome;
  const char* end;
  bool is_standard;  // "½-½" counts as standard
};

std::optional<ReadResult> read_result(const Text& text, const char* at);

// What the value of a Result tag says; Outcome::missing if it is no result.
ReadResult read_result_value(const Text& text, Span value);

// Of a result: whether it is "+:-", "-:+" or "-:-", as league tables write a game that was not played.
inline bool is_forfeit(std::string_view result) {
  return result.find(':') != std::string_view::npos && std::none_of(result.begin(), result.end(), is_alphanumeric) &&
         result.find_first_of("=\xBD") == std::string_view::npos;
}

// The digits at `at` and the dots after them, spaced or not. "…" is three.
struct ReadNumber {
  std::uint32_t value = 0;
  int dots = 0;
  bool dots_touch = true;  // each other
  const char* end = nullptr;
};

ReadNumber read_number(const Text& text, const char* at);

// Bughouse numbers the moves of its two boards "1A.", "1a.", "1B." and "1b.".
inline bool starts_bughouse(const Text& text, const char* at) { return text.has(at, "1A.") || text.has(at, "1B."); }

// The end of the "[%clk 0:05:00]" at `at`, if one ends before `limit`.
const char* command_end(const Text& text, const char* at, const char* limit);

}  // namespace pgncheck
