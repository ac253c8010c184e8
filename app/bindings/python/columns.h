#pragma once

#include "app/bindings/cpp/window_stream.h"
#include "app/engine/tabulate/rows.h"

namespace pgncheck::python {

// The memory of one column, as Apache Arrow lays it out.
struct Column {
  enum class Kind : std::uint8_t { text, number, truth };

  bool is_null(std::size_t row) const { return !bit(present, row); }
  std::string_view text(std::size_t row) const {
    return {bytes.data() + numbers[row], bytes.data() + numbers[row + 1]};
  }
  static bool bit(const std::vector<std::uint8_t>& bits, std::size_t row) {
    return (bits[row / 8] >> row % 8 & 1) != 0;
  }

  std::string name;
  Kind kind;
  std::vector<std::uint8_t> present;
  std::vector<std::uint8_t> truths;
  std::vector<std::int64_t> numbers;  // of a text column: where each text starts, and where the last ends
  std::string bytes;
};

// The rows of --csv, as columns.
struct Columns {
  // Calls `pause` between windows, which may throw to stop it.
  Columns(WindowStream& windows, const Table& table, const std::function<void()>& pause);

  std::vector<Column> columns;
  std::size_t rows = 0;
  std::uint64_t faulty_games = 0;
  std::vector<std::string> warnings;  // about what was asked for
};

}  // namespace pgncheck::python
