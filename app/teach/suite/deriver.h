#pragma once

#include "app/teach/suite/dice.h"
#include "app/teach/suite/goals.h"
#include "app/teach/suite/sentence.h"

namespace pgncheck::suite {

struct Derived {
  Sentence sentence;
  GoalSet goals;  // that it meets
};

// A random sentence that meets the conditions. No option or repetition is begun once it has `length` tokens.
Derived derive(const Grammar& grammar, const Goals& goals, Dice& dice, std::size_t length);

}  // namespace pgncheck::suite
