#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "diagnostics/failure.h"

namespace pgncheck {

// The files that a run writes while it reads.
struct Outputs {
  std::vector<std::string> added_to;  // which keep what they hold, as standard output does
  std::vector<std::string> replaced;
  std::optional<std::string> updated;  // is replaced at the very end, so an operand may name it
};

struct FoundFiles {
  std::vector<std::string> paths;  // "-" is standard input
  std::set<std::string> empty;     // what these hold later may be output that has come through a pipe
  std::vector<Message> troubles;   // folders that could not be read, or that hold no PGN file
  std::vector<Message> warnings;
};

// The files that operands name: each folder stands for the PGN files below it, in order, and none for standard input.
// No output is among them. One that lies in a folder is left out, unless that could lose its games; otherwise this
// throws Refusal.
FoundFiles find_files(const std::vector<std::string>& operands, const Outputs& outputs = {});

// Whether what is written to one can be read from the other. That is never so for a terminal or a socket.
bool is_same_file(const std::string& path, const std::string& other);

// The first of `paths` that is the same file as one of the `others`.
std::optional<std::string> first_among(const std::vector<std::string>& paths, const std::vector<std::string>& others);

// Throws Refusal for a name such as "a.pgn.zst", which plain text must not have.
void require_plain_name(const std::string& path);

// Standard input, a pipe or a device, which can be read only once.
bool is_stream(const std::string& path);

}  // namespace pgncheck
