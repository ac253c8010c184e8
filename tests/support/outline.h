#pragma once

#include <string>

#include "parser/batch.h"

namespace pgncheck::test {

// All that a report could say of some games, as text that tests can compare.
std::string outline(const Batch& batch, Locator locator);

// What was read of one game, without any position.
std::string game_outline(const Batch& batch, const Game& game);

}  // namespace pgncheck::test
