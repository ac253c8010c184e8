#include "app/engine/fmt/renames.h"

#include "app/engine/files/messages.h"
#include "app/engine/fmt/messages.h"
#include "app/engine/tabulate/csv_reader.h"
#include "app/engine/tabulate/players.h"
#include "diagnostics/failure.h"
#include "lexer/bytes.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

// Where a table has what.
struct RenameColumns {
  std::size_t old_name = 0;
  std::size_t new_name = 1;
  std::size_t games = std::string::npos;
  std::size_t count = 2;
};

std::size_t column_named(const CsvRecord& header, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
      std::string cell = case_folded(header.cells[column]);
      std::erase_if(cell, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
      if (cell == name) return column;
    }
  }
  return std::string::npos;
}

std::optional<RenameColumns> columns_of(const CsvRecord& header) {
  const RenameColumns columns{column_named(header, {"old", "oldname", "from", "name", "player"}),
                              column_named(header, {"new", "newname", "to"}), column_named(header, {"games"}),
                              header.cells.size()};
  return std::max(columns.old_name, columns.new_name) != std::string::npos ? std::optional(columns) : std::nullopt;
}

std::size_t filled_cells(const CsvRecord& record) {
  return std::ranges::count_if(record.cells, [](const std::string& cell) { return !cell.empty(); });
}

// Takes the header, and any title above it, from `records`.
RenameColumns take_header(std::vector<CsvRecord>& records) {
  const auto header = std::ranges::find_if(records, [](const CsvRecord& each) { return columns_of(each).has_value(); });
  if (header != records.end()) {
    const RenameColumns columns = *columns_of(*header);
    records.erase(records.begin(), header + 1);
    return columns;
  }
  // A sheet need not start in its first column.
  std::size_t first = std::string::npos;
  for (const CsvRecord& record : records) {
    const auto filled = std::ranges::find_if_not(record.cells, &std::string::empty);
    if (filled_cells(record) > 1) first = std::min<std::size_t>(first, filled - record.cells.begin());
  }
  return first == std::string::npos ? RenameColumns{.count = 0} : RenameColumns{first, first + 1, {}, first + 2};
}

// Our own table puts a quote before what would be a formula, and not every spreadsheet takes it away.
std::string name_in(const CsvRecord& record, std::size_t column) {
  const std::string_view cell = column < record.cells.size() ? std::string_view(record.cells[column]) : "";
  return listed_name(cell.substr(cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? 1 : 0));
}

// Either may show that a comma in a name has been taken for the end of a cell.
Message fault_of_row(const CsvRecord& record, const RenameColumns& columns) {
  if (record.cells.size() > columns.count) return msg::rename_has_more_cells();
  const std::string games = columns.games > columns.new_name ? name_in(record, columns.games) : "";
  return games.empty() || is_digit(games.front()) ? Message() : msg::rename_has_no_count(excerpt(games));
}

}  // namespace

Renames::Renames(const WholeFile& table) : file_(table.name), is_guessed_(table.is_guessed) {
  std::vector<CsvRecord> records = read_csv(table);
  const RenameColumns columns = take_header(records);
  const Text text(table.text);
  if (columns.count == 0 || starts_whole_tag(text, text.skip_blanks(text.begin())))
    throw Refusal(msg::no_renames_in(file_));
  for (const CsvRecord& record : records) {
    if (const Message fault = fault_of_row(record, columns); !fault.empty())
      throw Refusal(msg::at_line_of(file_, record.line, fault));
    const std::string old_name = name_in(record, columns.old_name);
    const std::string new_name = name_in(record, columns.new_name);
    if (old_name.empty() || new_name.empty() || old_name == new_name) continue;
    if (std::ranges::any_of(new_name, [](char byte) { return byte_at(&byte) < ' '; }))
      throw Refusal(msg::at_line_of(file_, record.line, msg::value_has_control()));
    Rename& rename = by_old_name_[old_name];
    if (rename.line != 0 && rename.new_name != new_name)
      throw Refusal(msg::at_line_of(file_, record.line, msg::renamed_twice(excerpt(old_name), rename.line)));
    rename.new_name = new_name;
    rename.line = record.line;
  }
  follow_chains();
}

// Otherwise a second run would rename again.
void Renames::follow_chains() {
  for (auto& [old_name, rename] : by_old_name_) {
    std::size_t steps = 0;
    for (auto next = by_old_name_.find(rename.new_name); next != by_old_name_.end();
         next = by_old_name_.find(rename.new_name)) {
      if (++steps > by_old_name_.size())
        throw Refusal(msg::at_line_of(file_, rename.line, msg::renamed_in_circle(excerpt(old_name))));
      rename.new_name = next->second.new_name;
    }
  }
}

const std::string* Renames::new_name(std::string_view old_name) const {
  const auto found = by_old_name_.find(listed_name(old_name));
  if (found == by_old_name_.end()) return nullptr;
  found->second.is_used = true;
  return &found->second.new_name;
}

std::vector<Message> Renames::warnings() const {
  std::vector<Message> all;
  if (is_guessed_) all.push_back(msg::renames_guessed(file_));
  if (by_old_name_.empty()) all.push_back(msg::no_new_names(file_));
  const auto is_unused = [](const auto& each) { return !each.second.is_used; };
  if (const auto first = std::ranges::find_if(by_old_name_, is_unused); first != by_old_name_.end()) {
    all.push_back(
        msg::at_line_of(file_, first->second.line,
                        msg::renames_unused(std::ranges::count_if(by_old_name_, is_unused), excerpt(first->first))));
  }
  return all;
}

}  // namespace pgncheck
