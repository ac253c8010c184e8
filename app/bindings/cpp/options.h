#pragma once

#include "app/bindings/cpp/pgncheck/api.h"
#include "app/cli/shell/settings.h"

namespace pgncheck {

// Throws std::invalid_argument, in the words of the command.
Settings settings_of(const api::Options& options);

}  // namespace pgncheck
