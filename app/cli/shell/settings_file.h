#pragma once

// pgncheck.toml. Its keys are another way to give some options.

#include <filesystem>
#include <map>
#include <mutex>

#include "app/cli/shell/settings.h"

namespace pgncheck {

// Finds each input's settings file, and reads each once. Threads may share it.
class SettingsFiles {
 public:
  // Reads those of `paths` now, so that a bad one ends the run before it has begun. The first one's language holds.
  explicit SettingsFiles(Settings given, const std::vector<std::string>& paths = {});

  // What the nearest file at or above an input's folder says. Standard input is where --stdin-name puts it.
  const std::vector<OptionUse>& choices_for(const std::string& path);
  // The same, overruled by the flags.
  Settings settings_for(const std::string& path);

 private:
  const std::vector<OptionUse>& choices_in(const std::filesystem::path& folder);

  Settings given_;
  std::mutex mutex_;
  std::map<std::filesystem::path, std::vector<OptionUse>> by_folder_;
};

}  // namespace pgncheck
