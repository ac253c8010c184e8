#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "lexer/spelling/pieces.h"

namespace pgncheck {

// The piece letters of a language.
struct Language {
  std::string_view code;
  std::string_view letters;  // from pawn to king, with a space where the pawn has none

  constexpr Piece piece(char letter) const {
    const std::size_t index = letter == ' ' ? std::string_view::npos : letters.find(letter);
    return index == std::string_view::npos ? Piece::none : static_cast<Piece>(index + 1);
  }
  constexpr char letter(Piece piece) const { return letters[static_cast<std::size_t>(piece) - 1]; }
};

// Where two languages explain a game equally well, the earlier one is suggested. msg::language has their names.
inline constexpr std::array<Language, 15> languages = {{
    {"en", "PNBRQK"},
    {"de", " SLTDK"},
    {"es", "PCATDR"},
    {"fr", "PCFTDR"},
    {"it", "PCATDR"},
    {"nl", " PLTDK"},
    {"pt", "PCBTDR"},
    {"cs", "PJSVDK"},
    {"da", " SLTDK"},
    {"fi", " RLTDK"},
    {"hu", " HFBVK"},
    {"no", " SLTDK"},
    {"pl", "PSGWHK"},
    {"ro", "PCNTDR"},
    {"sv", " SLTDK"},
}};

inline constexpr const Language& english = languages[0];

constexpr const Language* find_language(std::string_view code) {
  for (const Language& language : languages) {
    if (language.code == code) return &language;
  }
  return nullptr;
}

}  // namespace pgncheck
