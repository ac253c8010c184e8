#pragma once

#include <optional>

#include "lexer/spelling/description.h"
#include "lexer/spelling/language.h"
#include "lexer/text.h"

namespace pgncheck {

struct ReadDescription {
  Description description;
  const char* end;  // before its signs
};

// Descriptive notation, with any white space inside. English has the file first, as in "N-KB3". The other languages
// have the rank first, as in the Spanish "C3AR".
std::optional<ReadDescription> read_description(const Text& text, const char* at, const Language& language);

// Where letters are spaced as moves are, "D x P A D 5 C" is "DxP AD5C" or "DxPA D5C". `read_description` takes the
// shorter capture. This gives the longer one, if there is one.
std::optional<ReadDescription> read_longer_capture(const Text& text, Span capture, const Language& language);

// The languages whose books used it.
inline constexpr std::array descriptive_languages{&english, find_language("es"), find_language("pt"),
                                                  find_language("fr")};
bool is_described_in_any_language(const Text& text, const char* at);

// A capture as it stands among algebraic moves on a scoresheet: "ed", "dxe", "gh=Q", "dxB" or "BxP".
std::optional<ReadDescription> read_short_capture(const Text& text, const char* at, const Language& language);

}  // namespace pgncheck
