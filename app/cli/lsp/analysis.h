#pragma once

#include <string_view>
#include <vector>

#include "parser/parse.h"

namespace pgncheck::lsp {

// Some whole games.
struct Segment {
  Span span;
  const char* reach = nullptr;  // how far the parser may have looked to read them
  std::vector<Diagnostic> diagnostics;
  File totals;
};

// A document, parsed. After an edit only the segments that could see it are parsed again.
class Analysis {
 public:
  explicit Analysis(ParseOptions options, std::size_t segment_size = std::size_t{32} * 1024)
      : options_(std::move(options)), segment_size_(segment_size) {}

  // Returns how many bytes it parsed.
  std::size_t update(std::string_view text);

  const Text& text() const { return text_; }
  const ParseOptions& options() const { return options_; }
  const std::vector<Segment>& segments() const { return segments_; }
  const char* last_edit() const { return text_.begin() + last_edit_; }

  // The games of the segment that holds `place`. Between two segments it is the earlier one.
  Stretch stretch_at(const char* place) const;
  Stretch stretch_of(const Segment& segment) const;

 private:
  std::vector<Segment> take_unaffected(const Text& old);

  ParseOptions options_;
  std::size_t segment_size_;
  Text text_;
  Text spare_;  // the text before, whose memory serves the next one
  std::vector<Segment> segments_;
  std::size_t last_edit_ = 0;
};

}  // namespace pgncheck::lsp
