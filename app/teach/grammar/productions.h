#pragma once

#include "app/teach/grammar/grammar.h"

namespace pgncheck {

// As they are written down: `right` and `alternatives` are still empty.
std::vector<Production> productions_of(Dialect dialect);

}  // namespace pgncheck
