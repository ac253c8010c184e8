#pragma once

#include <string>

#include "app/engine/tabulate/statistics.h"

namespace pgncheck {

// The tables of --stats. Colour only repeats what the characters say.
std::string statistics_text(const Statistics& statistics, bool colored);

}  // namespace pgncheck
