#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/locator.h"

namespace pgncheck::lsp {

// As the protocol counts: from 0, and a byte order mark is a character like any other.
struct Position {
  std::size_t line = 0;
  std::size_t character = 0;
};

// The text of a document as the editor has it.
class EditorText {
 public:
  std::string_view text() const { return text_; }

  // A position past the end of its line or of the text means that end, and one inside a character its start.
  std::size_t offset_of(Position position, ColumnUnit unit) const;

  void replace(std::size_t begin, std::size_t end, std::string_view text);

 private:
  std::string text_;
  std::vector<std::size_t> line_starts_{0};
};

}  // namespace pgncheck::lsp
