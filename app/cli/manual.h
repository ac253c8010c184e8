#pragma once

// What is said about the commands, all from their own tables and in the current language.

#include "app/cli/shell/command.h"

namespace pgncheck {

// A command's options, with --help and --version.
Options documented_options(const Command& command);
// "-q" and "--quiet"
std::vector<std::string> names_of(const Option& option);

std::string help_text(const Command& command, const std::vector<Command>& all);
std::string man_page(const std::vector<Command>& all);
std::string bash_completion(const std::vector<Command>& all);
std::string zsh_completion(const std::vector<Command>& all);
std::string fish_completion(const std::vector<Command>& all);
// The English of those tables, a text to a line, for `./dev translate`.
std::string help_phrases(const std::vector<Command>& all);

}  // namespace pgncheck
