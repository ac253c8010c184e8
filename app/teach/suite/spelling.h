#pragma once

// Ordinary spellings of the terminals. The odd ones have files of their own, in samples.cpp.

#include <string>
#include <string_view>

#include "app/teach/suite/dice.h"

namespace pgncheck::suite {

std::string spell_move(Dice& dice, bool captures);
// Not for numbers.
std::string spell(Dice& dice, std::string_view terminal);

}  // namespace pgncheck::suite
