#include "app/teach/grammar/sheet.h"

#include <algorithm>

#include "diagnostics/prose.h"

namespace pgncheck {
namespace {

std::string markdown_row(const Sheet::Row& row) {
  std::string line = "|";
  for (const std::string& cell : row)
    line += (cell.empty() ? "" : " " + with_backslashes(cell, cell.starts_with('`') ? "|" : "|\\$")) + " |";
  return line + "\n";
}

}  // namespace

std::string Sheet::code(std::string_view text) const {
  return markdown_ && !text.empty() ? "`" + std::string(text) + "`" : std::string(text);
}

void Sheet::begin_block() {
  if (!text_.empty()) text_ += '\n';
}

void Sheet::heading(std::string_view title) {
  begin_block();
  text_ += (markdown_ ? "### " : "") + std::string(title) + "\n";
  if (!markdown_) text_ += std::string(count_characters(title), '-') + "\n";
}

void Sheet::paragraph(std::string_view prose) {
  begin_block();
  text_ += wrapped(prose, markdown_ ? 120 : 100);
}

// A row's last cell may run on, so it widens no column.
void Sheet::align(const std::vector<Row>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column + 1 < row.size(); ++column)
      widths[column] = std::max(widths[column], count_characters(row[column]));
  }
  for (const Row& row : rows) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += row[column];
      if (column + 1 < row.size()) line.append(widths[column] - count_characters(row[column]) + 2, ' ');
    }
    text_ += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
}

void Sheet::listing(const std::vector<Row>& rows) {
  begin_block();
  if (markdown_) text_ += "```text\n";
  align(rows, markdown_ ? "" : "  ");
  if (markdown_) text_ += "```\n";
}

void Sheet::verbatim(std::string_view lines) {
  std::vector<Row> rows;
  for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
    rows.push_back({std::string(lines.substr(0, end))});
  listing(rows);
}

void Sheet::table(const std::vector<Row>& rows) {
  begin_block();
  if (!markdown_) return align(rows, "  ");
  text_ += markdown_row(rows.front()) + "|";
  for (std::size_t column = 0; column < rows.front().size(); ++column) text_ += "---|";
  text_ += '\n';
  for (std::size_t index = 1; index < rows.size(); ++index) text_ += markdown_row(rows[index]);
}

}  // namespace pgncheck
