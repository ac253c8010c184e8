#include "app/teach/grammar/sheet.h"

#include <algorithm>
#include <utility>

#include "app/teach/grammar/expression.h"

namespace pgncheck {
namespace {

// All that is printed here takes one column for each character.
std::size_t columns_in(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string with_backslashes(std::string_view text, std::string_view before) {
  std::string escaped;
  for (const char byte : text) {
    if (before.find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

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
  if (!markdown_) text_ += std::string(columns_in(title), '-') + "\n";
}

void Sheet::paragraph(std::string_view prose) {
  const std::size_t width = markdown_ ? 120 : 100;
  begin_block();
  std::string line;
  for (const std::string_view word : split(prose, ' ')) {
    if (columns_in(line) + columns_in(word) >= width) text_ += std::exchange(line, "") + "\n";
    line += (line.empty() ? "" : " ") + std::string(word);
  }
  text_ += line + "\n";
}

// A row's last cell may run on, so it widens no column.
void Sheet::align(const std::vector<Row>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column + 1 < row.size(); ++column)
      widths[column] = std::max(widths[column], columns_in(row[column]));
  }
  for (const Row& row : rows) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += row[column];
      if (column + 1 < row.size()) line.append(widths[column] - columns_in(row[column]) + 2, ' ');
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

void Sheet::table(const std::vector<Row>& rows) {
  begin_block();
  if (!markdown_) return align(rows, "  ");
  text_ += markdown_row(rows.front()) + "|";
  for (std::size_t column = 0; column < rows.front().size(); ++column) text_ += "---|";
  text_ += '\n';
  for (std::size_t index = 1; index < rows.size(); ++index) text_ += markdown_row(rows[index]);
}

}  // namespace pgncheck
