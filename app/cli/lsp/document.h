#pragma once

#include <optional>

#include "app/cli/lsp/analysis.h"
#include "app/cli/lsp/editor_text.h"
#include "app/cli/shell/settings.h"

namespace pgncheck::lsp {

// A file that is open in the editor.
struct OpenDocument {
  std::string uri;
  std::optional<std::int64_t> version;
  ColumnUnit unit;
  EditorText typed;
  Analysis analysis{ParseOptions()};
  std::optional<std::vector<OptionUse>> choices;  // that made the options of the analysis
  bool is_stale = true;                           // the analysis is of an earlier text

  const char* place_of(Position position) const { return analysis.text().begin() + typed.offset_of(position, unit); }
  Locator locator() const { return {analysis.text().line_marks(), analysis.text().begin(), {}, unit}; }
};

}  // namespace pgncheck::lsp
