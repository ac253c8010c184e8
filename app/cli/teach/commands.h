#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

Command explain_command();
Command grammar_command();
Command trace_command();

// Some of a group of shared options.
inline Options only_named(Options options, std::initializer_list<std::string_view> names) {
  std::erase_if(options, [&](const Option& one) { return std::ranges::find(names, one.names) == names.end(); });
  return options;
}

}  // namespace pgncheck
