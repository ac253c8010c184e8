#include "lexer/input/paths.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "lexer/input/wasm/host.h"

namespace pgncheck {
namespace {

bool starts_with_drive(std::string_view path) {
  return path.size() >= 2 && std::isalpha(static_cast<unsigned char>(path[0])) != 0 && path[1] == ':';
}

// The drive or the share, if the path has one.
std::string_view volume_of(std::string_view path) {
  if (!has_windows_paths()) return {};
  if (starts_with_drive(path)) return path.substr(0, 2);
  if (!path.starts_with("//")) return {};
  return path.substr(0, path.find('/', std::min(path.find('/', 2), path.size()) + 1));
}

// A URI has "/D:/club", and so has the current folder.
std::string without_slash_before_drive(const std::string& path) {
  return path.starts_with('/') && starts_with_drive(std::string_view(path).substr(1)) ? path.substr(1) : path;
}

}  // namespace

bool has_windows_paths() {
#ifdef __EMSCRIPTEN__
  return host_is_windows();
#else
  return false;
#endif
}

bool starts_at_root(const std::string& name) { return name.starts_with('/') || !volume_of(name).empty(); }

std::filesystem::path full_path(const std::string& name) {
  std::error_code error;
  if (!has_windows_paths()) return std::filesystem::absolute(name, error).lexically_normal();
  std::string path = without_slash_before_drive(name);
  if (volume_of(path).empty()) {
    const std::string here = without_slash_before_drive(std::filesystem::current_path(error));
    path = (path.starts_with('/') ? std::string(volume_of(here)) : here + '/') + path;
  }
  const std::string volume(volume_of(path));
  return volume + std::filesystem::path('/' + path.substr(volume.size())).lexically_normal().string();
}

bool is_root(const std::filesystem::path& folder) {
  return !folder.has_relative_path() || volume_of(folder.native()) == folder.native();
}

}  // namespace pgncheck
