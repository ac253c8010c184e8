#pragma once

#include <string_view>
#include <vector>

#include "parser/parse.h"

namespace pgncheck::lsp {

// Some whole games.
struct Section {
  Span span;
  const char* reach = nullptr;  // how far the parser may have looked to read them
  std::vector<Diagnostic> diagnostics;
};

// A document, parsed. After an edit only the sections that could see it are parsed again.
class Analysis {
 public:
  explicit Analysis(const ParseOptions& options, std::size_t section_size = std::size_t{32} * 1024)
      : options_(options), section_size_(section_size) {}

  // Returns how many bytes it parsed.
  std::size_t update(std::string_view text);

  const Text& text() const { return text_; }
  const ParseOptions& options() const { return options_; }
  const std::vector<Section>& sections() const { return sections_; }
  const char* last_edit() const { return text_.begin() + last_edit_; }

  // The games of the section that holds `place`. Between two sections it is the earlier one.
  Stretch stretch_at(const char* place) const;
  Stretch stretch_of(const Section& section) const;

 private:
  std::vector<Section> take_unaffected(const Text& old);

  ParseOptions options_;
  std::size_t section_size_;
  Text text_;
  Text spare_;  // the text before, whose memory serves the next one
  std::vector<Section> sections_;
  std::size_t last_edit_ = 0;
};

}  // namespace pgncheck::lsp
