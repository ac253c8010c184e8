#pragma once

#include "app/editor/analysis.h"

namespace pgncheck::editor {

// Small edits leave the editor's cursor, marks and folds in place. Those of one list are in order, do not touch, and
// cut no character and no CRLF.
struct Edit {
  Span span;
  std::string text;
};

// What turns `from` into `to`.
std::vector<Edit> edits_between(std::string_view from, std::string_view to);

// Joins neighbours until there are no more than `most`.
std::vector<Edit> fewer_edits(std::vector<Edit> edits, std::size_t most);

// What fix and fmt would do in place: the text keeps the piece letters that it is read with.
std::vector<Edit> repair_edits(const Analysis& analysis);
std::vector<Edit> format_edits(const Analysis& analysis);

}  // namespace pgncheck::editor
