#pragma once

// What the parser passes and returns, under the names of the attribute table.

#include "app/teach/trace/event.h"
#include "parser/batch.h"

namespace pgncheck {

struct NamedValue {
  AttributeId id;
  Value value;
};

using NamedValues = std::vector<NamedValue>;

NamedValues inherited_values(Symbol symbol, const Inherited& inherited);

// Not for File, which is longer than a batch.
NamedValues synthesized_values(const Synthesized& synthesized, const Batch& batch);

// The FEN of a line that is being replayed, or none.
Value position_value(const Line* line);

NamedValues file_values(const File& totals, std::span<const Game> listed);

}  // namespace pgncheck
