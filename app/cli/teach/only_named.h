#pragma once

#include <algorithm>

#include "app/cli/shell/command.h"

namespace pgncheck {

// Some of a group of shared options.
inline Options only_named(Options options, std::initializer_list<std::string_view> names) {
  std::erase_if(options,
                [&](const Option& one) { return std::find(names.begin(), names.end(), one.names) == names.end(); });
  return options;
}

}  // namespace pgncheck
