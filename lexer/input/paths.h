// Paths as the system has them. WebAssembly's library knows only those of POSIX, but may run on Windows, where a path
// starts with a drive, "D:/club", or with a share, "//server/share/club".
#pragma once

#include <filesystem>
#include <string>

namespace pgncheck {

bool has_windows_paths();

// Whether the name means one file from any folder of a drive.
bool starts_at_root(const std::string& name);

// From its root, and without "." or "..".
std::filesystem::path full_path(const std::string& name);

// Whether there is no folder above this one, which is part of a full path.
bool is_root(const std::filesystem::path& folder);

}  // namespace pgncheck
