#pragma once

#include "app/engine/tabulate/chosen.h"
#include "app/engine/tabulate/rows.h"

namespace pgncheck {

// The memory of one column, as Apache Arrow lays it out.
struct Column {
  bool is_null(std::size_t row) const { return !bit(present, row); }
  std::string_view text(std::size_t row) const {
    return {bytes.data() + numbers[row], bytes.data() + numbers[row + 1]};
  }
  static bool bit(const std::vector<std::uint8_t>& bits, std::size_t row) {
    return (bits[row / 8] >> row % 8 & 1) != 0;
  }

  std::string name;
  CellKind kind;
  std::vector<std::uint8_t> present;
  std::vector<std::uint8_t> truths;
  std::vector<std::int64_t> numbers;  // of a text column: where each text starts, and where the last ends
  std::vector<double> reals;
  std::string bytes;
};

// A table in memory.
struct Columns {
  explicit Columns(Table wanted);

  // Adds the rows of a game.
  void add(const std::string& file, const Window& window, const ChosenGame& chosen, Locator& locator);
  // After the last game. Ratings become numbers, unless one in their column is none. The batches of a table must have
  // the same types, so there such a rating is null, and the result says how many were.
  std::size_t finish(bool is_batch = false);

  Table table;
  std::vector<Column> columns;
  std::size_t rows = 0;

 private:
  TreeBuilder builder_;
};

}  // namespace pgncheck
