#pragma once

#include <string>
#include <vector>

namespace pgncheck {

struct FileList {
  std::vector<std::string> paths;     // "-" is standard input
  std::vector<std::string> troubles;  // folders that could not be read, or that hold no PGN file
};

// The files that operands name: each folder stands for the PGN files below it, in order, and none for standard input.
FileList list_files(const std::vector<std::string>& operands);

}  // namespace pgncheck
