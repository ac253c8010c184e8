#pragma once

#include <array>
#include <string>
#include <string_view>

namespace pgncheck {

// Two readings of a player's name. Names agree if they have one reading in common; both are empty for an unknown one.
//
// The first is the surname: the same for "van Wely, Loek", "Van Wely L." and "Loek van Wely". The second is all words
// in any order, since only that shows "Ding Liren" to be "Ding, Liren". Letter case and accents do not count.
std::array<std::string, 2> readings_of_name(std::string_view name);

}  // namespace pgncheck
