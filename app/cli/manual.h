#pragma once

// What is said about the commands, all from their own tables.

#include "app/cli/shell/command.h"

namespace pgncheck {

inline constexpr std::string_view about_files =
    "A FILE may be packed with zstd, gzip, bzip2, xz, zip or 7z. A folder stands for\n"
    "the PGN files below it, and '-' or no FILE for standard input.\n";
inline constexpr std::string_view about_exit_status =
    "The exit status is 0 if there is no error, 1 if the PGN has errors, and 2 after\n"
    "bad usage or a file that could not be read or written.\n";

std::string usage_of(const Command& command);
// Its help, with its choices.
std::string description_of(const Option& option);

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
