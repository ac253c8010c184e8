#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/span.h"

namespace pgncheck::edit {

// Changes to the text of one game. It sees to the white space around them, and leaves all else as it is.
class Patch {
 public:
  explicit Patch(Span text);

  // The spans must not overlap. Each word stays whole, and one that starts with ";" ends its line.
  void replace(Span span, std::vector<std::string> words) { changes_.push_back({span, std::move(words)}); }
  void insert(const char* place, std::vector<std::string> words) { replace(Span::at(place), std::move(words)); }
  void remove(Span span) { replace(span, {}); }
  // With no white space of its own choosing.
  void replace_exactly(Span span, std::string text) { changes_.push_back({span, {std::move(text)}, true}); }

  const std::string& line_end() const { return line_end_; }
  std::string text() const;

 private:
  struct Change {
    Span span;
    std::vector<std::string> words;
    bool is_exact = false;
  };

  void close_gap(std::string& out, std::string_view before, Span after) const;
  void put_words(std::string& out, const Change& change, std::string_view before, Span after) const;

  Span text_;
  std::string line_end_;
  std::vector<Change> changes_;
};

}  // namespace pgncheck::edit
