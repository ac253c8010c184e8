#pragma once

// Letter case and accents do not count in a name, and "ue", "oe" and "ae" may stand for an umlaut.

#include <array>
#include <string>

#include "app/engine/meaning/hash.h"

namespace pgncheck {

// UTF-8 in small letters without accents, for searching.
std::string without_accents(std::string_view text);

// What the functions below take. It is empty for an unknown player.
std::string folded_name(std::string_view name);

// Whether the surnames are the same, and no given name or initial differs: "van Wely, Loek", "Van Wely L." and
// "Loek van Wely" agree. A name with a digit, as engines and accounts have, must be the same as a whole.
bool names_agree(std::string_view one, std::string_view other);

// For an index: the likely surname, and the word that would be it if the name were written the other way round.
std::array<Hash, 2> surname_keys(std::string_view name);

// How much a name says, whichever way its umlauts are written. Titles and remarks do not count.
std::size_t letters_in_name(std::string_view name);

// A surname to look for. "Müller" is also "Muller" and "Mueller", but those two are not each other.
class Surname {
 public:
  enum class Fit : std::uint8_t { no, perhaps, yes };

  explicit Surname(std::string_view written);

  // `name` is UTF-8. Its surname stands before its comma or beside its initials, or else at its end; but it is perhaps
  // any word of a name that has neither, as in "Ding Liren". Of "Vallejo Pons" and "van Wely" each word fits.
  Fit fit(std::string_view name) const;

 private:
  std::string plain_;
  std::string spelled_out_;
};

}  // namespace pgncheck
