#pragma once

// What productions cannot say: how tokens may be spelled and spaced, and how each condition is broken.

#include <span>

#include "app/teach/suite/dice.h"
#include "app/teach/suite/test_case.h"

namespace pgncheck::suite {

struct Sample {
  Topic topic;
  std::string_view tests;
  // The text, in which @m is any quiet move, @x any capture, @t a tag line and @r a result. <Nxd5> is that capture, and
  // @e ends a game whose result is written out. @T is 101 turns.
  std::string_view pattern;
};

std::span<const Sample> valid_samples();
std::span<const Sample> invalid_samples();

// Its text, and the captures that the pattern has put there.
TestCase filled_in(const Sample& sample, Dice& dice);

}  // namespace pgncheck::suite
