#pragma once

// What the parser passes and returns, under the names of the attribute table.

#include "app/trace/event.h"
#include "parser/batch.h"

namespace pgncheck {

struct NamedValue {
  std::string_view name;
  Value value;
};

using NamedValues = std::vector<NamedValue>;

NamedValues inherited_values(Symbol symbol, const Inherited& inherited);

// `line` is the one that the call was given, if any. Not for File, which is longer than a batch.
NamedValues synthesized_values(const Synthesized& synthesized, const Batch& batch, const Line* line);

NamedValues file_values(const File& totals, std::span<const Game> listed);

}  // namespace pgncheck
