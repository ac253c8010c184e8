#pragma once

#include "app/cli/check/progress.h"
#include "app/cli/shell/settings_file.h"
#include "app/engine/files/file_list.h"

namespace pgncheck {

// The files that a command line names, each with its settings. Every command that reads games gets them here, so none
// reads its own output.
class Inputs {
 public:
  // Says at once what is wrong with a folder. `set_aside` and `output` are files that the command writes. Throws
  // UsageError.
  Inputs(const std::vector<std::string>& operands, const Settings& settings, Console& console,
         const std::optional<std::string>& set_aside = {}, bool adds_to_it = false,
         const std::optional<std::string>& output = {});

  const Sources& sources() const { return sources_; }
  Progress& progress() { return progress_; }

 private:
  ReadOptions options_of(const std::string& path);

  FoundFiles files_;
  SettingsFiles settings_files_;
  Progress progress_;
  Sources sources_;
};

}  // namespace pgncheck
