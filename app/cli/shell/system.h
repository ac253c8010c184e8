#pragma once

// What neither the standard library nor POSIX can do. Each has an answer on any system, and a better one on Linux.

#include <filesystem>
#include <optional>

namespace pgncheck {

// Empty if it is not set.
std::string_view environment(const char* name);

// Not those that `taskset` or a container holds back.
unsigned usable_cores();

std::optional<std::filesystem::path> folder_of_program();

// With the program that BROWSER names, or else the desktop's own. False if that fails.
bool show_in_browser(const std::filesystem::path& page);

}  // namespace pgncheck
