#pragma once

// What neither the standard library nor POSIX can do. Each has an answer on any system, and a better one on Linux.

#include <sys/types.h>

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

// A new file in `folder` that has no name, so that nothing is left of it if the program is killed. Its descriptor, or
// -1 where there is no such thing.
int open_unnamed_file(const std::filesystem::path& folder, mode_t mode);
bool name_file(int descriptor, const std::filesystem::path& name);

}  // namespace pgncheck
