#pragma once

#include <optional>

#include "app/lsp/analysis.h"
#include "app/lsp/draft.h"

namespace pgncheck::lsp {

// A file that is open in the editor.
struct OpenDocument {
  std::string uri;
  std::optional<std::int64_t> version;
  ColumnUnit unit;
  Draft draft;
  Analysis analysis;
  bool is_stale = true;  // the analysis is of an earlier draft

  const char* place_of(Position position) const { return analysis.text().begin() + draft.offset_of(position, unit); }
  Locator locator() const { return {analysis.text().line_marks(), analysis.text().begin(), {}, unit}; }
};

}  // namespace pgncheck::lsp
