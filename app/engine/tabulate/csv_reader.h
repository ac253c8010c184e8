#pragma once

#include <string>
#include <vector>

#include "app/engine/files/whole_file.h"

namespace pgncheck {

struct CsvRecord {
  std::size_t line;
  std::vector<std::string> cells;  // without white space around them, and without empty ones at the end
};

// The rows of a table of names, whose cells are parted by tabs, semicolons, bars or commas. Rows that are empty or
// start with "#" are left out. Throws Refusal.
std::vector<CsvRecord> read_csv(const WholeFile& file);

}  // namespace pgncheck
