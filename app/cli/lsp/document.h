#pragma once

#include <optional>

#include "app/cli/shell/settings.h"
#include "app/editor/draft.h"

namespace pgncheck::lsp {

// A file that is open in the editor.
struct OpenDocument {
  std::string uri;
  std::optional<std::int64_t> version;
  editor::Draft draft;
  std::optional<std::vector<OptionUse>> choices;  // that made the draft's options
  bool is_stale = true;                           // it has changed since it was checked
};

}  // namespace pgncheck::lsp
