#pragma once

// What is said about the commands, all from their own tables.

#include "app/shell/command.h"

namespace pgncheck {

std::string help_text(const Command& command, const std::vector<Command>& all);

// `what` is man, bash, zsh or fish.
std::string generated_text(const std::string& what, const std::vector<Command>& all);

std::string man_page(const std::vector<Command>& all);
std::string bash_completion(const std::vector<Command>& all);
std::string zsh_completion(const std::vector<Command>& all);
std::string fish_completion(const std::vector<Command>& all);

// A command's options, with --help and --version.
Options documented_options(const Command& command);

// "-q" and "--quiet"
std::vector<std::string> names_of(const Option& option);

}  // namespace pgncheck
