#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pgncheck {

// A page of headings, paragraphs, listings and tables, as plain text or as Markdown.
class Sheet {
 public:
  using Row = std::vector<std::string>;

  explicit Sheet(bool markdown) : markdown_(markdown) {}

  std::string code(std::string_view text) const;

  void heading(std::string_view title);
  void paragraph(std::string_view prose);
  // Rows in aligned columns, as code.
  void listing(const std::vector<Row>& rows);
  // Whole lines, as code.
  void verbatim(std::string_view lines);
  // The first row names the columns.
  void table(const std::vector<Row>& rows);

  const std::string& text() const { return text_; }

 private:
  void begin_block();
  void align(const std::vector<Row>& rows, std::string_view indent);

  bool markdown_;
  std::string text_;
};

}  // namespace pgncheck
