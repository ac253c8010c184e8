#include "app/engine/tabulate/csv_reader.h"

#include <algorithm>

#include "app/engine/files/messages.h"
#include "diagnostics/failure.h"
#include "lexer/bytes.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

class CsvReader {
 public:
  CsvReader(const WholeFile& file, char separator) : rest_(file.text), separator_(separator) {}

  // Null if a quote is never closed, or text follows it.
  std::optional<std::vector<CsvRecord>> read() {
    std::vector<CsvRecord> records;
    while (!rest_.empty()) {
      CsvRecord record{line_};
      if (rest_.starts_with("# ") || rest_.starts_with("sep=")) take(rest_.find_first_of("\r\n"));
      do {
        if (!read_cell(record.cells.emplace_back())) return std::nullopt;
      } while (accept(separator_));
      take(rest_.starts_with("\r\n") ? 2 : 1);
      while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
      if (!record.cells.empty()) records.push_back(std::move(record));
    }
    return records;
  }

  std::size_t line() const { return line_; }

 private:
  bool read_cell(std::string& cell) {
    const std::string ends = {separator_, '\r', '\n'};
    take(rest_.find_first_not_of(' '));
    if (!accept('"')) {
      cell = trimmed(take(rest_.find_first_of(ends)));
      return true;
    }
    for (bool goes_on = true; goes_on; cell.append(goes_on ? "\"" : "")) {
      if (rest_.find('"') == std::string_view::npos) return false;
      cell += take(rest_.find('"'));
      take(1);
      goes_on = accept('"');
    }
    cell = std::string(trimmed(cell));
    return trimmed(take(rest_.find_first_of(ends))).empty();
  }

  bool accept(char byte) { return rest_.starts_with(byte) && !take(1).empty(); }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    line_ += std::max(std::ranges::count(taken, '\n'), std::ranges::count(taken, '\r'));
    return taken;
  }

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 1;
};

}  // namespace

// Names hold commas, so the comma parts cells only if nothing else parts at least half of the rows.
std::vector<CsvRecord> read_csv(const WholeFile& file) {
  const auto is_parted = [](const CsvRecord& record) { return record.cells.size() > 1; };
  for (const char separator : {'\t', ';', '|'}) {
    std::optional<std::vector<CsvRecord>> records = CsvReader(file, separator).read();
    const auto has_it = [&](std::string_view line) { return line.find(separator) != std::string_view::npos; };
    const std::vector<std::string_view> lines =
        parts_of(file.text, file.text.find('\n') != std::string::npos ? '\n' : '\r');
    const auto with_it = std::ranges::count_if(lines, has_it);
    const auto with_comma_alone = std::ranges::count_if(
        lines, [&](std::string_view line) { return !has_it(line) && line.find(',') != std::string_view::npos; });
    if (records && std::ranges::any_of(*records, is_parted) && with_it >= with_comma_alone) return std::move(*records);
  }
  CsvReader reader(file, ',');
  std::optional<std::vector<CsvRecord>> records = reader.read();
  if (!records) throw Refusal(msg::at_line_of(file.name, reader.line(), msg::cell_quote_open()));
  return std::move(*records);
}

}  // namespace pgncheck
