#pragma once

// Letter case and accents do not count in a name, and "ue", "oe" and "ae" may stand for an umlaut.

#include <array>
#include <string>

#include "app/engine/meaning/hash.h"

namespace pgncheck {

// What the functions below take. It is empty for an unknown player.
std::string folded_name(std::string_view name);

// Whether the surnames are the same, and no given name or initial differs: "van Wely, Loek", "Van Wely L." and
// "Loek van Wely" agree. A name with a digit, as engines and accounts have, must be the same as a whole.
bool names_agree(std::string_view one, std::string_view other);

// For an index: the likely surname, and the word that would be it if the name were written the other way round.
std::array<Hash, 2> surname_keys(std::string_view name);

}  // namespace pgncheck
