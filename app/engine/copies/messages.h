#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(too_many_to_compare, "there are too many games to compare");
MESSAGE(is_a_copy, "game %1 is a copy of %2:%3 (game %4), which %5{is longer|is more annotated|is finished|has no errors|has more tags|comes first}");
MESSAGE(is_the_same_game, "game %1 is the same game as %2:%3 (game %4), but neither can replace the other, so both are kept; %[merge] makes one game of them");
MESSAGE(changed_between_readings, "%1 changed while %[unique] read it, so the output cannot be trusted");

}  // namespace pgncheck::msg
