#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/editor/analysis.h"
#include "diagnostics/locator.h"

namespace pgncheck::editor {

// A text that someone is editing. Its places are counted as editors do: a byte order mark is a character like any
// other.
class Draft {
 public:
  explicit Draft(ColumnUnit unit) : unit_(unit) {}

  std::string_view text() const { return text_; }
  // A place past the end of its line or of the text means that end, and one inside a character its start.
  std::size_t offset_of(Location where) const;

  void replace(std::size_t begin, std::size_t end, std::string_view text);
  void edit(Location begin, Location end, std::string_view text);
  void use_options(const ParseOptions& options);

  // It must follow any change, before the three below are used. Returns how many bytes it parsed.
  std::size_t check() { return std::exchange(has_changed_, false) ? analysis_.update(text_) : 0; }
  const Analysis& analysis() const { return analysis_; }
  const char* place_of(Location where) const { return analysis_.text().begin() + offset_of(where); }
  Locator locator() const { return {analysis_.text().line_marks(), analysis_.text().begin(), {}, unit_}; }

 private:
  ColumnUnit unit_;
  std::string text_;
  std::vector<std::size_t> line_starts_{0};
  Analysis analysis_{ParseOptions()};
  bool has_changed_ = true;
};

}  // namespace pgncheck::editor
